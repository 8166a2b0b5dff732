#include "chasecamera.h"

#include <popkit_test.h>

namespace {

/// A target that stands at (1, 2, 0), and faces a little upward. The camera starts at the origin.
struct Shoot : pop::Play<pop::EmptyGame> {
    explicit Shoot(const cVector& up = cVector::YAXIS, Real heading = 0) {
        game().setBorder(50, 50, 50);
        game().setUp(up);
        target.moveTo(cVector(1, 2, 0));
        target.setAttitude(target.upFrame().attitudeFor(heading, 0.4f));
        camera.follow(&target);
        OkCore::addCamera(&camera);
    }

    cCritter& target = *game().pplayer();
    cCameraChase camera;
};

} // namespace

POP_TEST(Chase, comesToRestBehindItsTarget) {
    POP_POINTS(2);
    for (const auto& [heading, place] :
         {std::pair(0.0f, cVector(1, 4, -6)), {pop::pi / 2, cVector(-5, 4, 0)}}) {
        Shoot shoot(cVector::YAXIS, heading);
        shoot.tick(240);
        POP_ASSERT_NEAR(place, shoot.camera.getPosition(), 0.01);
    }
}

POP_TEST(Chase, worksWithZUp) {
    POP_HIDDEN();
    Shoot shoot(cVector::ZAXIS);
    shoot.tick(240);
    POP_ASSERT_NEAR(cVector(1, -4, 2), shoot.camera.getPosition(), 0.01);
}

POP_TEST(Chase, alwaysLooksAtItsTarget) {
    POP_POINTS(2);
    Shoot shoot;
    for (int tick = 0; tick < 20; ++tick) {
        shoot.target.moveTo(cVector(1 + 0.2f * tick, 2, 0));
        shoot.tick();
        POP_ASSERT_NEAR((shoot.target.position() - shoot.camera.getPosition()).direction(),
                        shoot.camera.forward(), 0.001);
    }
}

POP_TEST(Chase, halvesItsGapInAHalfLifeWhateverTheStep) {
    POP_POINTS(2);
    // The camera starts at the origin, and its goal is (1, 4, -6). In 0.2 seconds it must get
    // halfway, whether that time comes as one step or as many.
    for (const int steps : {1, 4, 12}) {
        Shoot shoot;
        for (int step = 0; step < steps; ++step)
            shoot.camera.updateForTarget(&shoot.target, 0.2f / steps);
        POP_ASSERT_NEAR(cVector(0.5f, 2, -3), shoot.camera.getPosition(), 0.01);
    }
}

POP_TEST(Chase, zoomsWithinItsLimits) {
    Shoot shoot;
    for (const auto& [wheel, distance] :
         {std::pair("wheel 2", 4), {"wheel 9", 2}, {"wheel -30", 12}}) {
        shoot.script(std::string(wheel) + "\nwait 4s");
        POP_ASSERT_NEAR(distance, shoot.camera.viewDistance(), 0.001);
        POP_ASSERT_NEAR(-distance, shoot.camera.getPosition().z(), 0.01);
    }
}

POP_TEST(Chase, staysPutWithNoTarget) {
    POP_HIDDEN();
    Shoot shoot;
    shoot.tick(5);
    const cVector before = shoot.camera.getPosition();
    shoot.camera.follow(nullptr);
    shoot.tick(5);
    CPPUNIT_ASSERT(!before.isZero() && shoot.camera.getPosition() == before);
}

POP_TEST(Chase, isFiniteRepeatableAndSavable) {
    Shoot shoot;
    shoot.tick();
    CPPUNIT_ASSERT_MESSAGE("It does not move yet.", !shoot.camera.getPosition().isZero());
    pop::checkCamera<cCameraChase>();
}
