#include "games/caverns/caverns.h"
#include "games/caverns/enemies.h"
#include "games/caverns/things.h"
#include "tests/games/bots.h"
#include "tests/support/support.h"

namespace {

using Caverns = pop::Play<cGameCaverns>;

template <class Critter> std::vector<Critter*> inCave(Caverns& play) {
    const auto found = play.game().pbiota()->all<Critter>();
    std::vector<Critter*> critters(found.begin(), found.end());
    std::sort(critters.begin(), critters.end(), [](const Critter* first, const Critter* second) {
        return first->position().x() < second->position().x();
    });
    return critters;
}

cCritterMiner& minerOf(Caverns& play) {
    return dynamic_cast<cCritterMiner&>(*play.game().pplayer());
}

/// Puts the player at an offset from the leftmost critter of a class, and returns that critter.
template <class Critter> pop::Ref<Critter> visit(Caverns& play, const cVector& offset = {}) {
    Critter* pcritter = inCave<Critter>(play).at(0);
    minerOf(play).appearAt(pcritter->position() + offset);
    return pcritter;
}

void skipToCave(Caverns& play, int number) {
    play.game().enterCave(number);
    play.tick(2);
}

void checkNoBodyIsInTheRock(Caverns& play) {
    const pop::TileMap& map = *inCave<pop::TileMap>(play).at(0);
    for (const cCritter* pcritter : *play.game().pbiota())
        if (pcritter->solid() && pcritter != &map && map.tileAt(pcritter->position(), "Rock") != 0)
            CHECK(!map.isSolidAt(pcritter->position())); // The tile may be a slope.
}

} // namespace

POP_TEST(Caverns, aCoinScoresOnceEvenIfTwoMinersReachItTogether) {
    Caverns play(pop::unstarted);
    play.script("wait 2\ntap Down\ntap Enter");
    const pop::Ref<cCritterCaveCoin> coin = visit<cCritterCaveCoin>(play);
    for (cCritterMiner* pminer : inCave<cCritterMiner>(play)) pminer->appearAt(coin->position());
    play.tick(2);
    CHECK(!coin);
    CHECK_EQUAL(10, play.game().score());
}

POP_TEST(Caverns, aBeetleHurtsOnceFromTheSideAndIsBeatenFromAbove) {
    Caverns play;
    for (const cCritterCaveCoin* pcoin : inCave<cCritterCaveCoin>(play)) delete pcoin;
    const pop::Ref<cCritterBeetle> beetle = visit<cCritterBeetle>(play, {-1, 0.2f});
    play.tick(60);
    CHECK_EQUAL(4, play.game().health());
    CHECK(beetle);

    play.tick(60);
    visit<cCritterBeetle>(play, {0, 1});
    play.tick(8);
    CHECK(!beetle);
    CHECK_EQUAL(50, play.game().score());
    CHECK(minerOf(play).velocity().y() > 0);
}

POP_TEST(Caverns, aHedgehogHurtsFromAbove) {
    Caverns play;
    skipToCave(play, 2);
    const pop::Ref<cCritterHedgehog> hedgehog = visit<cCritterHedgehog>(play, {0, 1});
    play.tick(8);
    CHECK(hedgehog);
    CHECK_EQUAL(4, play.game().health());
}

POP_TEST(Caverns, everyWalkerKeepsToTheGroundAndGoesToAndFro) {
    Caverns play;
    for (int cave = 1; cave <= cGameCaverns::CAVES; ++cave) {
        skipToCave(play, cave);
        const std::vector<cCritterBeetle*> walkers = inCave<cCritterBeetle>(play);
        std::map<cCritterBeetle*, int> stepsLeft;
        std::map<cCritterBeetle*, int> stepsRight;
        for (int tick = 0; tick < 900; ++tick) {
            play.tick();
            for (cCritterBeetle* pwalker : walkers) {
                CHECK(pwalker->onGround());
                stepsLeft[pwalker] += pwalker->velocity().x() < -1;
                stepsRight[pwalker] += pwalker->velocity().x() > 1;
            }
        }
        for (cCritterBeetle* pwalker : walkers) {
            CHECK(stepsLeft[pwalker] > 60 && stepsRight[pwalker] > 60);
            CHECK(stepsLeft[pwalker] + stepsRight[pwalker] > 850);
        }
    }
}

POP_TEST(Caverns, aBatSleepsUntilItSeesAMinerAndFliesOffAfterABite) {
    Caverns play;
    skipToCave(play, 2);
    const cVector perch = inCave<cCritterCaveBat>(play).at(0)->position();
    play.tick(30);
    const pop::Ref<cCritterCaveBat> bat = visit<cCritterCaveBat>(play, {-4, -4});
    CHECK_NEAR(perch, bat->position());
    for (int tick = 0; tick < 180 && play.game().health() == 5; ++tick) play.tick();
    play.tick(120);
    CHECK_EQUAL(4, play.game().health());
    CHECK(bat->distanceTo(&minerOf(play)) > 3);
    play.tick(180);
    CHECK_EQUAL(3, play.game().health());
}

POP_TEST(Caverns, spikesCostAHeartAndSendTheMinerToTheLastTorch) {
    Caverns play;
    const cVector torch = visit<cCritterCaveTorch>(play)->position();
    play.tick(2);
    visit<cCritterHazard>(play, {0, 1});
    for (int tick = 0; tick < 40 && play.game().health() == 5; ++tick) play.tick();
    play.script("hold Right 30"); // He is dazed, and stays where he is.
    CHECK_EQUAL(4, play.game().health());
    POP_ASSERT_NEAR(torch - cVector(0, 0.5f), minerOf(play).position(), 0.05);

    visit<cCritterCaveGem>(play);
    play.tick(2);
    CHECK_EQUAL(5, play.game().health());
}

POP_TEST(Caverns, theFirstWallOfTheMineIsTooHighWithoutTheCrate) {
    Caverns play;
    skipToCave(play, 2);
    const Real floor = minerOf(play).position().y();
    visit<cCritterCrate>(play, {3, 0});
    play.script("down Right\nwait 40\nhold Up 40\nwait 30");
    POP_ASSERT_NEAR(floor, minerOf(play).position().y(), 0.05);
}

POP_TEST(Caverns, aCrateThatIsPushedTheWrongWayComesBack) {
    Caverns play;
    skipToCave(play, 2);
    const pop::Ref<cCritterCrate> crate = visit<cCritterCrate>(play, {1, 0});
    const cVector home = crate->position();
    play.script("hold Left 20");
    CHECK(crate->position().x() < home.x() - 0.5f);
    play.script("hold Left 100");
    POP_ASSERT_NEAR(home, crate->position(), 0.05);
}

POP_TEST(Caverns, eachCaveIsSealedByRock) {
    Caverns play;
    for (int cave = 1; cave <= cGameCaverns::CAVES; ++cave) {
        skipToCave(play, cave);
        const pop::TileMap& map = *inCave<pop::TileMap>(play).at(0);
        for (int column = 0; column < map.columns(); ++column)
            for (const int row : {0, map.rows() - 1})
                CHECK(map.isSolidAt(map.centerOf(column, row)));
    }
}

POP_TEST(Caverns, theLastDoorPaysOnceForSpeedAndForEachHeart) {
    Caverns play;
    skipToCave(play, 3);
    visit<cCritterCaveDoor>(play);
    play.tick(180);
    CHECK_CONTAINS(play.hudText(), "Daylight at last!");
    CHECK_EQUAL(600 + 500, play.game().score());
}

POP_TEST(Caverns, aSignShowsTheWordsThatTheMapGaveIt) {
    Caverns play;
    play.script("hold Right 20");
    CHECK_CONTAINS(play.hudText(), "Run with the arrow keys");
}

POP_TEST(Caverns, losingEveryHeartAsksForANameThatTheTitleThenShows) {
    Caverns play;
    visit<cCritterCaveCoin>(play);
    play.tick(2);
    for (int heart = 0; heart < cGameCaverns::HEARTS; ++heart) {
        CHECK(!play.game().gameover());
        visit<cCritterHazard>(play, {0, 0.6f});
        play.tick(3);
    }
    CHECK_CONTAINS(play.hudText(), "Lost in the dark");
    CHECK_CONTAINS(play.hudText(), "Type your name");
    play.script("type Amélie\ntap Enter\ntap Escape");
    CHECK(play.game().phase() == pop::Phase::title);
    play.script("tap Down\ntap Down\ntap Enter");
    CHECK_CONTAINS(play.hudText(), "Amélie");
    play.script("tap Enter\ntap Down\ntap Enter");
    CHECK(play.hasQuit());
}

POP_TEST(Caverns, thePauseMenuStopsTimeKeepsTheVolumesAndRestartsTheCave) {
    Caverns play;
    play.tick(2);
    const cVector start = minerOf(play).position();
    play.script("hold Right 80\ntap Escape");
    CHECK(play.game().score() > 0);
    const cVector paused = minerOf(play).position();
    play.script("tap Down\ntap Left\ntap Left\ntap Down\ntap Enter\ntap Right");
    CHECK_NEAR(paused, minerOf(play).position());
    CHECK_CONTAINS(play.hudText(), "Music  < 50% >");
    CHECK_NEAR(0.5, play.game().musicVolume());
    CHECK_NEAR(0.1, play.game().soundVolume());
    CHECK_EQUAL(5, play.game().stored("Music"));

    play.script("tap Down\ntap Enter\nwait 2");
    CHECK(!play.game().gamepaused());
    CHECK_EQUAL(0, play.game().score());
    POP_ASSERT_NEAR(start, minerOf(play).position(), 0.05);
}

POP_TEST(Caverns, twoMinersHaveTheirOwnKeysAndStayInOneView) {
    Caverns play(pop::unstarted);
    play.script("wait 2\ntap Down\ntap Enter\nwait 5");
    cCritterMiner& second = *inCave<cCritterMiner>(play).at(0);
    CHECK(&second != &minerOf(play));
    const cVector start = minerOf(play).position();
    play.script("hold D 60");
    CHECK_NEAR(start, minerOf(play).position());
    CHECK(second.position().x() > start.x() + 4);

    second.appearAt(start + cVector(17, 3));
    play.tick(60);
    const cRealBox shown = play.view().pviewpointcritter()->orthoViewRect();
    CHECK(shown.xsize() > 22);

    second.appearAt(inCave<cCritterCaveTorch>(play).at(0)->position());
    play.tick(30);
    POP_ASSERT_NEAR(second.position(), minerOf(play).position(), 0.05);
}

POP_TEST(Caverns, randomPlayFromEveryTorchLeavesNoBodyInTheRock) {
    const pop::LogCapture log;
    Caverns play(pop::unstarted);
    play.script("wait 2\ntap Down\ntap Enter");
    cRandomizer dice(1);
    for (int cave = 1; cave <= cGameCaverns::CAVES; ++cave) {
        skipToCave(play, cave);
        for (const cCritterCaveTorch* ptorch : inCave<cCritterCaveTorch>(play)) {
            for (cCritterMiner* pminer : inCave<cCritterMiner>(play))
                pminer->appearAt(ptorch->position());
            for (int tick = 0; tick < 240; ++tick) {
                bots::pressAtRandom(play, dice,
                                    {VK_LEFT, VK_RIGHT, VK_UP, VK_DOWN, VK_A, VK_D, VK_W});
                play.game().gainHeart();
                play.tick();
                checkNoBodyIsInTheRock(play);
            }
        }
    }
    CHECK_EQUAL("", log.text());
}
