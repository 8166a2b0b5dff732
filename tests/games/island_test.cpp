#include "games/island/island.h"
#include "games/island/things.h"
#include "tests/support/support.h"

#include <fmt/format.h>
#include <random>

namespace {

/// From the open air, a ray to the sky goes out of the land as often as it goes in.
bool crossesOddly(const pop::Scenery& land, const cVector& point, const cVector& skyward) {
    bool odd = false;
    OkRay ray{point, skyward};
    for (Real distance = 0; land.intersectRay(ray, &distance); odd = !odd)
        ray.origin = ray.pointAt(distance + 1e-4f);
    return odd;
}

/// One ray may graze an edge, so it takes three.
bool isInLand(const pop::Scenery& land, const cVector& point) {
    return crossesOddly(land, point, {0.01f, 1, 0.02f}) &&
           crossesOddly(land, point, {0.3f, 1, -0.1f}) &&
           crossesOddly(land, point, {-0.2f, 1, 0.3f});
}

template <class Critter> Critter& firstOnIsland(pop::Play<cGameIsland>& play) {
    return **play.game().pbiota()->all<Critter>().begin();
}

} // namespace

// Every five seconds the hero is put at a coin, so that it spends much of its time in the cave.
POP_TEST(Island, inRandomPlayNeitherTheHeroNorTheCameraGetsIntoTheLand) {
#ifdef __SANITIZE_ADDRESS__
    constexpr int seconds = 30;
#else
    constexpr int seconds = 600;
#endif
    pop::Play<cGameIsland> play;
    const pop::Scenery& land = play.game().land();
    CHECK(isInLand(land, {11, 2, -2}) && isInLand(land, {-1, 7, 12}) &&
          !isInLand(land, {-1, 3, 12}));
    play.game().pbiota()->purgeCritters(RUNTIME_CLASS(cCritterSunStar)); // so that it never ends
    const std::vector<cVector> coins = land.places("coin");
    cCritter& hero = *play.game().pplayer();
    std::mt19937 random(1);
    const std::array keys = {VK_W, VK_A, VK_S, VK_D, VK_SPACE, VK_LEFT, VK_RIGHT, VK_UP, VK_DOWN};
    for (int tick = 0; tick < 60 * seconds; ++tick) {
        if (tick % 300 == 0) hero.moveTo(coins[(17 + 5 * tick / 300) % coins.size()]);
        if (tick % 200 == 0) play.script(random() % 2 == 0 ? "wheel 3" : "wheel -3");
        const int key = keys[random() % keys.size()];
        if (tick % 4 == 0) random() % 2 == 0 ? play.down(key) : play.up(key);
        play.tick();
        const cVector feet = hero.position() - cVector(0, cCritterExplorer::HEIGHT / 2 - 0.01f);
        const cVector eye = OkCore::getCamera()->pviewer()->position();
        CPPUNIT_ASSERT_MESSAGE("the hero", !isInLand(land, feet));
        CPPUNIT_ASSERT_MESSAGE("the camera", !isInLand(land, eye));
    }
}

POP_TEST(Island, aFallIntoTheSeaLeadsBackToTheLastDryLand) {
    pop::Play<cGameIsland> play;
    play.script("hold S 200\nwait 30");
    const cCritter& hero = *play.game().pplayer();
    CHECK(hero.pground() == &play.game().land() && hero.position().y() > 0);
    CHECK(hero.position().z() < -22);
}

POP_TEST(Island, aCrabPinchesFromTheSideAndIsSquashedFromAbove) {
    pop::Play<cGameIsland> play;
    cCritter& hero = *play.game().pplayer();
    const pop::Ref<cCritterCrab> pcrab = &firstOnIsland<cCritterCrab>(play);
    hero.addScore(50);
    hero.moveTo(pcrab->position() + cVector(2, 0.6f, 0));
    play.tick(80);
    CHECK_EQUAL(30, hero.score());
    hero.moveTo(pcrab->position() + cVector(0, 1.1f, 0));
    play.tick(15);
    CHECK(!pcrab);
    CHECK_EQUAL(60, hero.score());
}

POP_TEST(Island, theExplorersClipFollowsWhatItDoes) {
    const pop::LogCapture log;
    pop::Play<cGameIsland> play;
    const auto& model = dynamic_cast<pop::SpriteModel&>(*play.game().pplayer()->psprite());
    const auto clipAfter = [&](const std::string& moves) {
        play.script(moves);
        return model.clip();
    };
    CHECK_EQUAL("Idle", clipAfter("wait 20"));
    CHECK_EQUAL("Run", clipAfter("hold W 5"));
    CHECK_EQUAL("Jump", clipAfter("hold Space 20"));
    CHECK_EQUAL("Fall", clipAfter("wait 15"));
    play.game().pplayer()->moveTo(firstOnIsland<cCritterSunStar>(play).position());
    CHECK_EQUAL("Cheer", clipAfter("wait 40"));
    CHECK_CONTAINS(play.hudText(), "Star 1 of 5!");
    CHECK_EQUAL("", log.text());
}
