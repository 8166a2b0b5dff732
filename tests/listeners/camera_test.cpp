#include "tests/support/town.h"

#include "framework/graphics/internal/drawlist.h"

using namespace test;
using pop::degrees;

POP_TEST(ThirdPerson, startsBehindItsTargetAndThenIgnoresItsFacing) {
    inBothFrames([](TownPlay& play, Town& town) {
        town.walker();
        auto* third = town.camera<OkThirdPersonCamera>("third");
        town.pplayer()->setAttitude(town.pplayer()->upFrame().attitudeFor(pop::pi / 2));
        play.script("wait 1\nhold A 20");
        CHECK_NEAR(town.at(-11.276f, 5.604f, 0), third->getPosition());
        play.script("look 999 0\nwait 1\ntap LButton\nlook 200 -100\nwheel 2\nwait 1");
        CHECK_NEAR(cVector(80, -15, 9.2928f),
                   cVector(third->orbitYawDeg(), third->orbitPitchDeg(), third->orbitDistance()));
        OkCore::applyLook(0, 90);
        OkCore::applyZoom(-99);
        CHECK(third->orbitPitchDeg() == 30 && third->viewDistance() == 80);
        third->setOrbit(0, -99, 9999);
        play.tick();
        CHECK(third->orbitPitchDeg() == -89 && third->viewDistance() == 2000 &&
              third->shownPose().farPlane > 2100);
    });
}

POP_TEST(TopDown, hasNorthAtTheTopAndWestOnTheLeft) {
    inBothFrames([](TownPlay& play, Town& town) {
        town.walker();
        auto* top = town.camera<OkTopDownCamera>("top");
        play.script("tap LButton\nwheel 1\nwait 1");
        CHECK_NEAR(town.at(0, 340, 0), top->getPosition());
        const cVector northWest = pixelOf(*top, town.at(50, 0, 50));
        CHECK(northWest.x() < 390 && northWest.y() < 290 && !town.pcontroller()->captured());
        CHECK_EQUAL(2680, top->shownPose().farPlane);
    });
}

POP_TEST(Fixed, keepsItsPlaceAndAimsOnlyIfAsked) {
    inBothFrames([](TownPlay& play, Town& town) {
        town.walker();
        auto* fixed = town.camera<OkFixedCamera>("fixed");
        fixed->place(town.at(3, 8, 0));
        fixed->setPosition({});
        play.script("hold W 30");
        POP_ASSERT_NEAR(cVector(400, 300), pixelOf(*fixed, town.pplayer()->position()), 0.01);
        fixed->place(town.at(3, 8, 0), false);
        play.script("hold W 30");
        POP_ASSERT_NEAR(cVector(400, 300), pixelOf(*fixed, town.at(0, 0, 3)), 0.01);
    });
}

POP_TEST(Spectator, fliesTheWayThatItLooks) {
    inBothFrames([](TownPlay& play, Town& town) {
        auto* spectator = town.camera<OkSpectatorCamera>("spectator");
        OkCore::applyLook(0, 30);
        play.script("hold W+E 60");
        CHECK_NEAR(town.at(0, 10, -17.3205f), spectator->getPosition());
    });
}

POP_TEST(Inspection, anOrbitAndAZoomKeepTheirPointsPixel) {
    inBothFrames([](TownPlay&, Town& town) {
        cRandomizer dice(12);
        auto* camera = town.camera<OkInspectionCamera>("inspection");
        int orbits = 0;
        int atLimit = 0;
        for (int round = 0; round < 2000; ++round) {
            const cVector pivot = cRealBox(40, 40, 40).randomVector();
            camera->setPosition(pivot + town.at(0, 20, 0) + cRealBox(30, 30, 30).randomVector());
            camera->lookAt(pivot + cRealBox(3, 3, 3).randomVector());
            const cVector pixel = pixelOf(*camera, pivot);
            const cVector before = camera->getPosition();
            const Real yaw = dice.randomReal(-400, 400);
            const bool orbited = camera->orbitAbout(pivot, yaw, dice.randomReal(-70, 70));
            orbits += orbited;
            atLimit += degrees(camera->getRotation().getPitch()) < -88.99f;
            CHECK(orbited || camera->getPosition() == before);
            POP_ASSERT_NEAR(pixel, pixelOf(*camera, pivot), 0.02);
            camera->zoomToward(pivot, dice.randomReal(-30, 30));
            POP_ASSERT_NEAR(pixel, pixelOf(*camera, pivot), 0.05);
            CHECK(camera->getPosition().distanceTo(pivot) > 1.999f);
        }
        CHECK(orbits > 1000 && orbits < 2000 && atLimit > 100);
    });
}

POP_TEST(Inspection, gesturesGrowWithHeightAndItCanAlwaysBackOff) {
    OkInspectionCamera camera("inspection", 800, 600);
    camera.setGroundHeight(10);
    camera.setViewDistance(50);
    camera.zoomAlongView(2);
    camera.panAcrossView(100, 200);
    CHECK_NEAR(cVector(-9, 78, -8), camera.getPosition());
    camera.setPosition(0, 1, 0);
    camera.zoomToward({}, 5);
    camera.zoomToward({}, -1);
    CHECK_NEAR(cVector(0, 1.4f, 0), camera.getPosition());
    camera.setPosition(0, 5, 10);
    camera.lookAt({});
    CHECK(camera.orbitAbout({}, 90, 0) && !camera.orbitAbout({}, 0, 25));
    CHECK_NEAR(cVector(-10, 5, 0), camera.getPosition());
}

POP_TEST(FirstPerson, needsCaptureGathersSpeedAndStaysLevel) {
    inBothFrames([](TownPlay& play, Town& town) {
        auto* camera = town.camera<OkFirstPersonCamera>("first");
        play.script("hold W 10\npointer 10 10\ntap LButton\npointer 400 300\nlook 5 -9999\nwait 1");
        CHECK(camera->getPosition().isZero());
        CHECK_NEAR(-0.01, camera->getRotation().getYaw());
        CHECK_NEAR(60, degrees(camera->getRotation().getPitch()));
        play.script("look -5 9999\nhold W+S 60\nhold Q+Z 10\nhold A+D 1");
        CHECK_NEAR(-45, degrees(camera->getRotation().getPitch()));
        CHECK_NEAR(town.at(-0.05f, 0.5f, -4.475f), camera->getPosition());
        play.script("hold Z 10\nhold W 900");
        CHECK(camera->speed() == 0.75f && town.pcontroller()->captured());
        play.script("tap LButton");
        CHECK(camera->speed() == 0 && !town.pcontroller()->captured());
    });
}

POP_TEST(FirstPerson, theLeftStickCapturesAndSticksWinOverKeys) {
    TownPlay play;
    auto* camera = play.game().camera<OkFirstPersonCamera>("first");
    play.script("stick 0 0.05 0\nwait 1");
    CHECK(!play.game().pcontroller()->captured());
    play.script("stick 0 0.6 0\nhold A+Left 1");
    CHECK_NEAR(cVector(0.025f, 0), camera->getPosition());
    play.script("stick 0 0 0\nhold Left 30\nstick 1 0.6 0\nhold Left 30");
    CHECK_NEAR(0.5, camera->getRotation().getYaw());
}

POP_TEST(FirstPerson, framesShowUntickedMotionAndItsSubscriptionsEndWithIt) {
    TownPlay play;
    auto* camera = play.game().camera<OkFirstPersonCamera>("first");
    camera->setTransform(cMatrix::translation({1, 2, 3}) * cMatrix::yRotation(0.5f));
    play.command({pop::Command::Kind::resize, 1000, 500});
    play.script("tap LButton");
    CHECK_NEAR(2, camera->getProjection()[1][1] / camera->getProjection()[0][0]);
    const std::uint64_t hash = play.hash();
    play.game().pcontroller()->setUntickedMouseDelta({250, 0});
    CHECK_NEAR(cVector(0, 0, -1), play.view().OnDraw().world.view * cVector(1, 2, 2));
    CHECK(play.hash() == hash && play.game().events().subscriptionCount() == 4);
    delete camera;
    play.script("tap LButton");
    CHECK_EQUAL(0, play.game().events().subscriptionCount());
}

POP_TEST(ThirdPerson, startsBehindTheFirstFacingThoughKeysAreHeldFromTheFirstTick) {
    const auto walk = [](const std::string& script) {
        pop::Play<test::DeepArena> play;
        cCritter* walker = play.game().pplayer();
        walker->moveTo({});
        auto* camera = new OkThirdPersonCamera("behind");
        auto* controller = new OkGroundController;
        controller->setReferenceCamera(camera);
        auto* avatar = new OkAvatar(walker, controller);
        OkCore::addCamera(camera);
        avatar->addCamera(camera);
        OkCore::setActiveAvatar(avatar);
        play.script(script);
        return walker->position();
    };
    const cVector end = walk("hold W+D 20");
    CHECK(end.magnitude() > 1);
    CHECK_NEAR(std::abs(end.x()), std::abs(end.z()));
    CHECK_NEAR(walk("wait 1\nhold W+D 20"), end);
}
