#include "tests/support/support.h"

using test::Arena;

POP_TEST(Force, actsInTheTickAfterItIsFelt) {
    pop::Play<Arena> play;
    cCritter* critter = play.game().ball({-6, 0}, {2, 3});
    critter->addForce(new cForceGravity(6));
    play.tick();
    CHECK_EQUAL(cVector(2, 3), critter->velocity());
    play.tick(39);
    CHECK_NEAR(cVector(-4.66667f, 0.7f), critter->position());
}

POP_TEST(Force, dragBringsACritterRoundToTheWind) {
    pop::Play<Arena> play;
    cCritter* critter = play.game().ball({4, 0}, {3, -1});
    critter->setRadius(0.4f);
    critter->setDensity(2);
    critter->addForce(new cForceDrag(1.5f, {0, 2}));
    play.tick(40);
    CHECK_NEAR(cVector(0.86972f, 1.13028f), critter->velocity());
}

POP_TEST(Force, F1_dragOnABulletSizedCritterSettles) {
    pop::Play<Arena> play;
    cCritter* critter = play.game().ball({}, {3, 0});
    critter->setRadius(0.125f);
    critter->addForce(new cForceDrag(6));
    for (int tick = 0; tick < 20; ++tick) {
        play.tick();
        CHECK(critter->velocity().x() >= 0);
    }
    CHECK_NEAR(0, critter->speed());
}

POP_TEST(Force, aSeekerChasesACritterInAVortex) {
    pop::Play<Arena> play;
    cCritter* whirled = play.game().ball({3, 1});
    whirled->addForce(new cForceVortex(0.8f, 1.9f, {1, 0}));
    cCritter* seeker = play.game().ball({-5, -3}, {0, 2});
    seeker->setMaxspeed(4);
    seeker->addForce(new cForceObjectSeek(whirled, 5));
    play.tick(36);
    CHECK_NEAR(cVector(2.65493f, 1.31268f), whirled->position());
    CHECK_NEAR(cVector(2.905f, 1.74192f), seeker->velocity());
}

POP_TEST(Force, springsRodsAndOrbitsHoldToTheirNode) {
    pop::Play<Arena> play;
    cCritter* sun = play.game().ball({});
    sun->setRadius(1);
    cCritter* sprung = play.game().ball({4, 0}, {0, 1});
    sprung->addForce(new cForceObjectSpringRod(sun, 2, 0.3f));
    cCritter* planet = play.game().ball({-3, 0}, {0, -2});
    planet->addForce(new cForceObjectGravity(sun, 12));
    cCritter* held = play.game().ball({0.6f, 1.8f});
    held->addForce(new cForceObjectSpringRod(sun, 3));
    play.tick();
    CHECK_NEAR(3, held->distanceTo(sun));
    play.tick(29);
    CHECK_NEAR(cVector(2.89487f, 0.45153f), sprung->position());
    CHECK_NEAR(cVector(-2.84062f, -0.98165f), planet->position());
}

POP_TEST(Force, F17_aClonedSpringKeepsItsRod) {
    cCritter node;
    const std::unique_ptr<cForce> twin(cForceObjectSpringRod(&node, 3, 2).clone());
    const auto& spring = dynamic_cast<cForceObjectSpringRod&>(*twin);
    CHECK(spring.rodlength() == 3 && spring.intensity() == 2 && spring.pnode() == &node);
}

POP_TEST(Force, evadersFleeOnlyABulletThatIsComing) {
    pop::Play<Arena> play;
    auto* bullet = new cCritterBullet;
    play.game().add(bullet);
    bullet->moveTo({-4, 0});
    bullet->setVelocity({2, 0});
    cCritter* ahead = play.game().ball({0, 2}, {1, 0});
    ahead->setMaxspeed(3);
    ahead->addForce(new cForceEvadeBullet(2, 1.5f));
    cCritter* behind = play.game().ball({-8, 1}, {0, 1});
    behind->addForce(new cForceEvadeBullet);
    play.tick(24);
    CHECK_NEAR(cVector(2.24655f, 0.89221f), ahead->velocity());
    CHECK_EQUAL(4.5f, ahead->maxspeed());
    CHECK_EQUAL(cVector(0, 1), behind->velocity());
    bullet->die();
    play.tick(2);
    CHECK_EQUAL(3, ahead->maxspeed());
}
