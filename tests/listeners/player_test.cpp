// The figures with five decimals were measured on the original Pop Framework.
#include "tests/support/support.h"

using test::Arena;
using test::DeepArena;

POP_TEST(Listener, theBaseMovesNothingAndInstallingRestoresTheSpeedLimit) {
    pop::Play<Arena> play;
    play.game().pplayer()->setTempMaxspeed(50);
    const cCritter* player = play.game().pilot(new cListener);
    play.script("hold Up+Left 10");
    CHECK(player->position().isZero() && player->maxspeed() == 3);
    CHECK_NEAR(0.62832, cListener().turnspeed(0.1f));
    CHECK_NEAR(6.28319, cListener().turnspeed(0.12f));
}

POP_TEST(Arrow, movesAlongOneAxisAndStopsDead) {
    pop::Play<Arena> play;
    cCritter* player = play.game().pilot(new cListenerArrow);
    player->setAttitudeToMotionLock(TRUE);
    play.script("hold Right 12\nhold Left+Up 9\nhold PageUp 5\nhold Shift+Left 5");
    CHECK_NEAR(cVector(0.6f, 0.45f), player->position());
    CHECK_EQUAL(0, player->speed());
    CHECK_NEAR(cVector::YAXIS, player->attitudeTangent());
}

POP_TEST(Arrow, usesThePageKeysInADeepWorld) {
    pop::Play<DeepArena> play;
    const cCritter* player = play.game().pilot(new cListenerArrow);
    play.script("hold PageUp 20");
    CHECK_NEAR(cVector(0, 0, 1), player->position());
}

POP_TEST(ArrowAttitude, movesAlongTheCrittersOwnAxes) {
    pop::Play<DeepArena> play;
    play.game().pplayer()->setAttitude(cMatrix::zRotation(0.5f) * cMatrix::xRotation(0.3f));
    const cCritter* player = play.game().pilot(new cListenerArrowAttitude);
    play.script("hold Left 10\nhold PageUp 8\nhold Down 6");
    CHECK_NEAR(cVector(0.07952f, 0.68877f, -0.13884f), player->position());
}

POP_TEST(Scooter, steersAheadAndInReverse) {
    pop::Play<Arena> play;
    const cCritter* player = play.game().pilot(new cListenerScooter, {-2, -1});
    play.script("hold Up+Left 14");
    CHECK_NEAR(cVector(-1.36578f, -0.7912f), player->position());
    play.script("hold Down+Right 10");
    CHECK_NEAR(cVector(-2.74064f, -1.22021f), player->velocity());
    CHECK_NEAR(cVector(0.91355f, 0.40674f), player->attitudeTangent());
    play.tick();
    CHECK_EQUAL(0, player->speed());
}

POP_TEST(Scooter, climbsAndBanksInADeepWorld) {
    pop::Play<DeepArena> play;
    const cCritter* player = play.game().pilot(new cListenerScooter);
    play.script("down Up\nhold PageUp 11\nhold End 13\nhold Left 9");
    CHECK_NEAR(cVector(1.42038f, 0.03581f, 0.73772f), player->position());
    CHECK_NEAR(cVector(-0.38719f, -0.71447f, 0.58276f), player->attitudeBinormal());
}

POP_TEST(Car, coastsTurnsItsVelocityAndReverses) {
    pop::Play<Arena> play;
    const cCritter* player = play.game().pilot(new cListenerCar, {-3, 0});
    play.script("hold Up 10\nhold Left 12");
    CHECK_NEAR(cVector(1.28419f, 1.06237f), player->velocity());
    play.script("hold Down 17\nhold Right 9");
    CHECK_NEAR(cVector(-1.10957f, -0.36052f), player->velocity());
    CHECK_NEAR(cVector(0.95106f, 0.30902f), player->attitudeTangent());
}

POP_TEST(Spaceship, driftsOnWhileItTurns) {
    pop::Play<Arena> play;
    const cCritter* player = play.game().pilot(new cListenerSpaceship, {0, -2});
    play.script("hold Up 8\nhold Left 18");
    CHECK_NEAR(cVector(1.33333f, 0), player->velocity());
    CHECK_NEAR(cVector(0.24869f, 0.96858f), player->attitudeTangent());
    play.script("hold Up 25");
    CHECK_NEAR(cVector(1.44578f, 2.62864f), player->velocity());
}

POP_TEST(Spaceship, F15_yawsAboutItsOwnUpAfterAPitch) {
    pop::Play<DeepArena> play;
    const cCritter* player = play.game().pilot(new cListenerSpaceship);
    play.script("hold PageDown 12");
    const cVector up = player->attitudeBinormal();
    CHECK_NEAR(cVector(0.63742f, 0, 0.77051f), up);
    play.script("hold Left 12");
    CHECK_NEAR(up, player->attitudeBinormal());
    CHECK_NEAR(0.63742, player->attitudeTangent().y());
}

POP_TEST(Hopper, hopsOnceAPressAndThenMustRest) {
    pop::Play<Arena> play;
    cCritter* player = play.game().pilot(new cListenerHopper(4, 0.19f, 0.41f), {0, -7.6f});
    player->setWrapflag(cCritter::CLAMP);
    player->setMaxspeed(20);
    player->setListenerAcceleration(60);
    player->addForce(new cForceGravity(20));
    play.script("hold Right 10\nwait 1\nhold Up 16");
    CHECK_NEAR(cVector(0.66667f, -6.33889f), player->position());
    play.script("wait 2\nhold Up 5");
    CHECK_NEAR(cVector(0, 3.33333f), player->velocity());
}

POP_TEST(Hopper, F14_cannotFlyAndDoesNotSlide) {
    pop::Play<DeepArena> deep;
    const cCritter* flier = deep.game().pilot(new cListenerHopper(2, 0.19f));
    deep.script("wait 1\nhold PageUp 100");
    CHECK_NEAR(11 * 10.0 / 60, flier->velocity().y());
    pop::Play<Arena> flat;
    const cCritter* walker = flat.game().pilot(new cListenerHopper(2));
    flat.script("hold Left 5\nhold Down 5");
    CHECK_EQUAL(0, walker->speed());
}

POP_TEST(ScooterYHopper, staysLevelUnderGravity) {
    pop::Play<DeepArena> play;
    play.game().pplayer()->setAttitude({-cVector::ZAXIS, -cVector::XAXIS, cVector::YAXIS, {}});
    cCritter* player = play.game().pilot(new cListenerScooterYHopper(0.19f), {0, -7.6f, 2});
    player->setWrapflag(cCritter::CLAMP);
    player->setMaxspeed(5);
    player->setListenerAcceleration(30);
    player->addForce(new cForceGravity(10));
    play.script("hold Up+Left 12\nhold PageUp 20");
    CHECK_NEAR(cVector(-0.22302f, -6.80833f, 1.05351f), player->position());
    CHECK_NEAR(cVector::YAXIS, player->attitudeBinormal());
}

POP_TEST(Cursor, followsThePointerWithRealVelocityAndStaysInside) {
    pop::Play<Arena> play;
    const cCritter* player = play.game().pilot(new cListenerCursor);
    play.script("pointer 400 280\nwait 1");
    CHECK_NEAR(cVector(0, 36), player->velocity());
    CHECK_NEAR(cVector::YAXIS, player->attitudeTangent());
    play.script("pointer 5000 300\nwait 20");
    POP_ASSERT_NEAR(cVector(11.6f, 0), player->position(), cListenerCursor::TOOSMALLAMOVE);
    CHECK_EQUAL(0, player->speed());
}

POP_TEST(Car, divesAndRollsInADeepWorld) {
    pop::Play<DeepArena> play;
    const cCritter* player = play.game().pilot(new cListenerCar, {-3, 0, 1});
    play.script("hold Up 25\nhold PageDown 10\nhold Home 12");
    CHECK_NEAR(cVector(-1.15527f, 0, 0.64768f), player->position());
    CHECK_NEAR(cVector(-0.29532f, 0.77051f, -0.56489f), player->attitudeNormal());
}

POP_TEST(Spaceship, thrustsAlongItsNoseAfterADive) {
    pop::Play<DeepArena> play;
    const cCritter* player = play.game().pilot(new cListenerSpaceship, {1, 0});
    play.script("hold PageDown 12\nhold Up 10");
    CHECK_NEAR(cVector(1.11772f, 0, -0.09738f), player->position());
}
