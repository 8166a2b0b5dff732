#include "tests/support/support.h"

using test::Arena;
using test::Puppet;

POP_TEST(Critter, startsWithTheBooksDefaults) {
    cCritter critter;
    CHECK_NEAR(0.55, critter.radius());
    CHECK_NEAR(0.55 * 0.55 * 0.55, critter.mass());
    CHECK(critter.health() == 1 && critter.maxspeed() == 3 && critter.wrapflag() == cCritter::WRAP);
    CHECK(critter.plistener()->GetRuntimeClass() == RUNTIME_CLASS(cListener));
    CHECK(!critter.recentlyDamaged());
}

POP_TEST(Critter, bouncesWrapsOrClampsAtTheEdge) {
    pop::Play<Arena> play;
    cCritter* bouncer = play.game().ball({10.93f, 0}, {2.5f, 1});
    bouncer->setWrapflag(cCritter::BOUNCE);
    bouncer->setBounciness(0.6f);
    const cCritter* wrapper = play.game().ball({0, 7.37f}, {1, 2});
    cCritter* slider = play.game().ball({-10.87f, -3}, {-2, 1.5f});
    slider->setWrapflag(cCritter::CLAMP);
    play.tick(30);
    CHECK_NEAR(cVector(11.092f, 0.5f), bouncer->position());
    CHECK_NEAR(cVector(0.5f, -7.63f), wrapper->position());
    CHECK_NEAR(cVector(-11.5f, -2.25f), slider->position());
    CHECK_NEAR(cVector(0, 1.5f), slider->velocity());
    CHECK_FAILS(slider->setWrapflag(7), "BOUNCE, WRAP or CLAMP");
}

POP_TEST(Critter, F12_restsOnAWrappingEdge) {
    pop::Play<Arena> play;
    const cCritter* critter = play.game().ball({12, 0});
    for (int tick = 0; tick < 3; ++tick) {
        play.tick();
        CHECK_EQUAL(12, critter->position().x());
    }
}

POP_TEST(Critter, yawsPitchesAndRollsItsMotion) {
    pop::Play<test::DeepArena> play;
    cCritter* critter = play.game().ball({}, {2, 0});
    critter->yaw(0.5f);
    critter->pitch(-0.3f);
    critter->roll(0.8f);
    play.tick(20);
    CHECK_NEAR(cVector(0.55892f, 0.30534f, 0.19701f), critter->position());
    CHECK_NEAR(cVector(-0.52006f, 0.50978f, 0.68532f), critter->attitudeNormal());
}

POP_TEST(Critter, spinsOnlyWithTheLockOff) {
    pop::Play<Arena> play;
    cCritter* critter = play.game().ball({}, {0, 1});
    critter->setSpin(pop::pi);
    play.tick(30);
    CHECK_NEAR(cVector::YAXIS, critter->attitudeTangent());
    critter->setAttitudeToMotionLock(FALSE);
    play.tick(30);
    CHECK_NEAR(-cVector::XAXIS, critter->attitudeTangent());
    CHECK_NEAR(cVector::YAXIS, critter->tangent());
}

POP_TEST(Critter, aFlatOneStaysFaceUpWhenItLooksBehindIt) {
    cCritter critter;
    CHECK(critter.lookAt({-1, 0.2f}));
    CHECK_NEAR(cVector::ZAXIS, critter.attitudeBinormal());
    CHECK(!critter.lookAt(critter.position()));
}

POP_TEST(Critter, aDirectWriteToItsVelocityTakesHold) {
    pop::Play<Arena> play;
    auto* puppet = play.game().ball<Puppet>({}, {1, 0});
    puppet->_velocity = {-4, -3};
    play.tick();
    CHECK_NEAR(5, puppet->speed());
    CHECK_NEAR(cVector(-0.8f, -0.6f), puppet->attitudeTangent());
}

POP_TEST(Critter, F9_withNoDensityStillMovesAndFalls) {
    pop::Play<Arena> play;
    cCritter* critter = play.game().ball({}, {2, 0});
    critter->setDensity(0);
    critter->addForce(new cForceGravity(6));
    play.tick(11);
    CHECK_NEAR(cVector(2, -1), critter->velocity());
}

POP_TEST(Critter, warnsOnceWhenASpeedThatWasAskedForIsCut) {
    pop::Play<Arena> play;
    const pop::LogCapture log;
    play.game().pilot(new test::CallListener([](cCritter* p) { p->setVelocity({20, 0}); }));
    play.tick(5);
    CHECK_EQUAL(1, log.lines().size());
    CHECK_CONTAINS(log.text(),
                   "tick 1: cCritterPlayer was given speed 20, and its maxspeed cut that to 3");
}

POP_TEST(Critter, forcesBouncesAndStockListenersMeetTheLimitQuietly) {
    pop::Play<cGame> play;
    const pop::LogCapture log;
    play.game().setSeedcount(40);
    play.game().pplayer()->setListener(new cListenerHopper(6));
    play.game().pplayer()->addForce(new cForceGravity);
    play.script("down Space\nhold Left 100\nhold Right 100");
    CHECK_EQUAL("", log.text());
}

POP_TEST(Critter, aNaNIsTracedToItsCallbackAndContained) {
    pop::Play<Arena> play;
    const pop::LogCapture log;
    const cCritter* player = play.game().pilot(new test::CallListener([](cCritter* p) {
                                                   p->moveTo({NAN, 0});
                                               }),
                                               {2, 1});
    play.tick(3);
    CHECK_EQUAL(1, log.lines().size());
    CHECK_CONTAINS(
        log.text(),
        "cCritterPlayer 1 has a NaN or an infinity in its motion after test::CallListener::listen");
    CHECK_EQUAL(cVector(2, 1), player->position());
}

POP_TEST(Critter, framesBlendBetweenTicksButNeverAcrossAJump) {
    pop::Play<Arena> play;
    auto* puppet = play.game().ball<Puppet>({11.85f, 0}, {6, 0});
    const auto halfway = [&] { return puppet->attitudeBetweenTicks(0.5f).lastColumn(); };
    play.tick();
    CHECK_NEAR(cVector(11.9f, 0), halfway());
    play.tick();
    CHECK_NEAR(cVector(-12, 0), halfway());
    puppet->onUpdate = [&] { puppet->moveTo({3, 3}); };
    play.tick();
    CHECK_NEAR(cVector(3, 3), halfway());
    puppet->onUpdate = [&] { puppet->_position = {-6, -6}; };
    play.tick();
    CHECK_NEAR(cVector(-6, -6), halfway());
}
