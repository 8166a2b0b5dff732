#include "tests/support/town.h"

using namespace test;
using pop::degrees;
using pop::radians;

namespace {

Real shownYawOf(TownPlay& play, Real blend = 1) {
    return degrees(pop::UpFrame()
                       .facing(play.view().pshownviewer()->attitudeBetweenTicks(blend).column(0))
                       .getYaw());
}

} // namespace

POP_TEST(CameraEffects, aBlendTakesItsTimeAndTheShortWayRound) {
    TownPlay play;
    play.game().camera<OkCamera>("from")->setRotation(0, radians(179), 0);
    auto* to = play.game().camera<OkCamera>("to");
    to->setRotation(0, radians(-179), 0);
    to->setPosition(10, 0, 0);
    to->effects().blendSeconds = 0.5f;
    play.script("wait 1\ndown 2");
    for (int tick = 1; tick <= 31; ++tick) {
        play.tick();
        CHECK(std::abs(shownYawOf(play, 0.5f)) > 178.99f);
        if (tick == 15) CHECK_NEAR(cVector(5, 0), play.view().pshownviewer()->position());
    }
    CHECK(play.view().pshownviewer() == to->pviewer());
}

POP_TEST(CameraEffects, dampingDecaysByTimeAndLeavesTheCameraItself) {
    TownPlay play;
    auto* camera = play.game().camera<OkCamera>("plain");
    camera->setRotation(0, radians(179), 0);
    camera->effects().dampingSeconds = 0.25f;
    play.tick();
    camera->setPosition(10, 0, 0);
    camera->setRotation(0, radians(-179), 0);
    play.tick(15);
    CHECK_NEAR(cVector(6.3212f, 0), camera->pviewer()->position());
    CHECK_NEAR(-179.7358, shownYawOf(play));
    CHECK(camera->getPosition() == cVector(10, 0));
    camera->cut();
    CHECK(camera->pviewer()->position() == cVector(10, 0));
}

POP_TEST(CameraEffects, aDeadZoneAndABoxHoldTheCameraBack) {
    inBothFrames([](TownPlay& play, Town& town) {
        town.walker();
        auto* top = town.camera<OkTopDownCamera>("top", 20);
        top->effects().deadZone = 2;
        play.script("wait 1\nhold W 15");
        CHECK_NEAR(town.at(0, 20, 0), top->pviewer()->position());
        play.script("hold W 35");
        CHECK_NEAR(town.at(0, 20, 3), top->pviewer()->position());
        top->effects().confines = cRealBox(town.at(-9, 0, -9), town.at(9, 15, 4));
        play.script("hold W 60");
        CHECK_NEAR(town.at(0, 15, 4), top->pviewer()->position());
    });
}

POP_TEST(CameraEffects, aShakeStaysWithinItsSizeAndEnds) {
    TownPlay play;
    auto* camera = play.game().camera<OkCamera>("plain");
    camera->shake(0.5f, 0.5f);
    Real most = 0;
    for (int tick = 0; tick < 32; ++tick) {
        play.tick();
        most = std::max(most, camera->pviewer()->position().magnitude());
    }
    CHECK(most > 0.2f && most <= 0.5f && camera->pviewer()->position().isZero());
}

POP_TEST(CameraEffects, pullsInAheadOfAWallAndEasesOutAgain) {
    inBothFrames([](TownPlay& play, Town& town) {
        town.walker();
        auto* third = town.camera<OkThirdPersonCamera>("third");
        third->setOrbit(0, 0, 12);
        cCritter* wall = new cCritterWall({town.at(-9, -9, -5), town.at(9, 9, -4)}, &town);
        play.tick(2);
        CHECK_NEAR(town.at(0, 1.5f, -12), third->pviewer()->position());
        third->effects().avoidWalls = true;
        play.tick();
        CHECK_NEAR(town.at(0, 1.5f, -3.75f), third->pviewer()->position());
        wall->setVisible(FALSE);
        play.tick(5);
        CHECK(third->pviewer()->distanceTo(town.pplayer()) < 8);
        play.tick(240);
        CHECK_NEAR(town.at(0, 1.5f, -12), third->pviewer()->position());
    });
}

POP_TEST(CameraEffects, underALowCeilingItStaysInTheRoomAndStillShowsItsTarget) {
    for (const Real ceiling : {2.0f, 1.2f})
        inBothFrames([&](TownPlay& play, Town& town) {
            town.walker();
            town.pplayer()->moveTo(town.at(0, 0.5f, 0));
            new cCritterWall({town.at(-30, -1, -30), town.at(30, 0, 30)}, &town);
            new cCritterWall({town.at(-30, ceiling, -30), town.at(30, ceiling + 0.2f, 30)}, &town);
            auto* third = town.camera<OkThirdPersonCamera>("third");
            third->effects().avoidWalls = true;
            for (int angle = 0; angle < 32; ++angle) {
                const Real pitch = 30 - 17 * static_cast<Real>(angle % 8);
                third->setOrbit(11.25f * static_cast<Real>(angle), pitch, 12);
                play.tick(3);
                const cVector eye = third->pviewer()->position();
                CHECK(eye % town.up() > 0.2f && eye % town.up() < ceiling - 0.2f);
            }
            third->setOrbit(0, -20, 12);
            play.tick(200);
            CHECK(third->pviewer()->distanceTo(town.pplayer()) > 10);
            POP_ASSERT_NEAR(cVector(400, 300), pixelOf(*third, town.at(0, ceiling - 0.25f, 0)), 1);
        });
}

POP_TEST(CameraEffects, allGoOnFromASaveInMidBlend) {
    const Scratch scratch;
    TownPlay original;
    Town& town = original.game();
    town.walker()->addCamera(town.camera<OkTopDownCamera>("top"));
    auto* third = town.camera<OkThirdPersonCamera>("third");
    third->effects() = {1, 0.2f, 1, cRealBox(300, 300, 300), true};
    town.legs().setReferenceCamera(third);
    town.camera<OkFirstPersonCamera>("first");
    auto* mover = new pop::Mover(&town);
    mover->addWaypoint({9, 9, 9});
    mover->addRider(town.pplayer(), pop::Riding::standing);
    third->shake(1, 2);
    original.script("down W\nwait 5\ntap 2\nwait 5");
    original.save(scratch.path("s"));
    TownPlay loaded;
    loaded.load(scratch.path("s"));
    for (const char* script : {"wait 10", "tap 3\ntap LButton\nlook 30 5\nwait 20"}) {
        original.script(script);
        loaded.script(script);
        CHECK_EQUAL(original.hash(), loaded.hash());
        CHECK(original.view().pshownviewer()->position() ==
              loaded.view().pshownviewer()->position());
    }
}
