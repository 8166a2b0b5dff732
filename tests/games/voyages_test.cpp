// The 3D stub, Solar System and Hallway, each played by input alone to each of its ends.
#include "tests/games/bots.h"

#include "games/hallway/hallway.h"
#include "games/solarsystem/solarsystem.h"
#include "games/stub3d/stub3d.h"

using namespace bots;

POP_TEST(Stub3D, gatheringEveryTreasureWins) {
    pop::Play<cGameStub3D> play;
    const cCritter& player = *play.game().pplayer();
    play.down(VK_SPACE);
    CHECK(playOut(play, [&] {
        const cCritter* treasure = nearest(play.game(), RUNTIME_CLASS(cCritterStub3DProp));
        if (!treasure) return;
        holdIf(play, VK_UP, steer(play, player, treasure->position()) < 0.5f);
        holdIf(play, VK_W, treasure->position().z() > player.position().z() + 0.5f);
        holdIf(play, VK_S, treasure->position().z() < player.position().z() - 0.5f);
    }));
    CHECK(play.game().score() >= 800);
}

POP_TEST(Stub3D, theUrchinsFinishAnIdlePlayer) {
    pop::Play<cGameStub3D> play;
    CHECK(!playOut(play, [] {}));
}

POP_TEST(Stub3D, aCopyWithASmallWorldStillGetsItsUrchins) {
    struct Puddle : cGameStub3D {
        Puddle() {
            setBorder(8, 8, 8);
            pplayer()->setMoveBox(border());
        }
    };
    pop::Play<Puddle> play;
    play.tick(3);
    CHECK(play.game().pbiota()->count(RUNTIME_CLASS(cCritterStub3DRival)) > 0);
}

POP_TEST(SolarSystem, anIdleShipKeepsItsOrbitUntilItIsHit) {
    pop::Play<cGameSpacewarSun> play;
    play.tick(180);
    POP_ASSERT_NEAR(10.5, play.game().pplayer()->position().magnitude(), 0.1);
    playOut(play, [] {});
    CHECK(play.game().earthHealth() == 0 || play.game().health() == 0);
}

POP_TEST(SolarSystem, flyingIntoTheSunWrecksTheShip) {
    pop::Play<cGameSpacewarSun> play;
    const cCritter& ship = *play.game().pplayer();
    CHECK(!playOut(
        play, [&] { holdIf(play, VK_UP, steer(play, ship, -0.8f * ship.velocity()) < 0.3f); }));
}

POP_TEST(SolarSystem, shootingTheCometsSavesTheEarth) {
    pop::Play<cGameSpacewarSun> play;
    const cCritter& ship = *play.game().pplayer();
    CHECK(playOut(play, [&] {
        const cCritter* comet = nearest(play.game(), RUNTIME_CLASS(cCritterComet));
        holdIf(play, VK_LBUTTON, comet);
        if (comet)
            pointAt(play, comet->position() + ship.distanceTo(comet) / 14 * comet->velocity());
    }));
    CHECK(play.game().score() >= 25 && play.game().earthHealth() > 0);
}

POP_TEST(Hallway, theLowWallStopsARunnerAndTheMonstersFinishIt) {
    pop::Play<cGameHallway> play;
    play.down(VK_UP);
    CHECK(!playOut(play, [&] { CHECK(play.game().pplayer()->position().x() < -9); }));
}

POP_TEST(Hallway, landingOnAMonsterScores) {
    pop::Play<cGameHallway> play;
    while (play.game().score() == 0 && !play.game().gameover())
        play.script("hold PageUp 10\nwait 50");
    CHECK(play.game().score() >= 10 && play.game().score() < 100);
}

POP_TEST(Hallway, threeHoopsWin) {
    pop::Play<cGameHallway> play;
    const cCritter& player = *play.game().pplayer();
    CHECK(playOut(play, [&] {
        const cVector place = player.position();
        const bool fellOff = place.x() > 12 && place.y() < 1;
        const cVector goal = fellOff         ? cVector(5, 0, place.z())
                             : place.x() < 8 ? cVector(10, 0, 0)
                                             : cGameHallway::hoopCenter();
        holdIf(play, VK_UP, steer(play, player, goal) < 0.5f);
        const bool atWall = place.x() > -12.5f && place.x() < -8;
        holdIf(play, VK_SPACE, (atWall || place.x() > 24) && play.doc().tickCount() % 20 != 0);
    }));
    CHECK(play.game().score() >= 300);
}
