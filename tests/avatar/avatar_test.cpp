#include "tests/support/town.h"

#include "games/spacewar/spacewar.h"

using namespace test;

namespace {

struct Eavesdropper : OkAvatarController {
    void update(float /*dt*/, const OkInputState& input, OkObject& /*controlled*/) override {
        last = input;
    }
    OkInputState last;
};

} // namespace

POP_TEST(Avatar, walksTheSamePathFromEveryCamera) {
    for (const cVector& up : {cVector::YAXIS, cVector::ZAXIS}) {
        for (const std::uint32_t seed : {1, 2, 3}) {
            std::vector<cVector> ends;
            for (int shown = 0; shown <= 6; ++shown) {
                TownPlay play;
                Town& town = play.game();
                town.setUp(up);
                town.walker();
                auto* third = town.camera<OkThirdPersonCamera>("third");
                third->setOrbit(35, -20, 12);
                town.legs().setReferenceCamera(third);
                town.camera<OkTopDownCamera>("top");
                town.camera<OkFixedCamera>("fixed");
                town.camera<OkSpectatorCamera>("spectator");
                town.camera<OkFirstPersonCamera>("first");
                town.camera<OkInspectionCamera>("inspection");
                play.script("tap " + std::to_string(shown) + "\ntap LButton");
                cRandomizer dice(seed);
                for (int leg = 0; leg < 20; ++leg) {
                    const char* keys =
                        std::array{"W", "A", "S", "W+D", "E", "S+A+Q"}[dice.random(6)];
                    play.script(std::string(shown == 1 ? "" : "look 40 9\nwheel 1\n") + "hold " +
                                keys + " " + std::to_string(dice.random(1, 20)));
                }
                ends.push_back(town.pplayer()->position());
                CHECK(ends.back() == ends.front() && ends.back().magnitude() > 1);
                POP_ASSERT_NEAR(12, third->getPosition().distanceTo(ends.back() + 1.5f * up),
                                0.001);
            }
        }
    }
}

POP_TEST(GroundController, movesAtItsOwnSpeedByTheCameraAndFacesThatWay) {
    inBothFrames([](TownPlay& play, Town& town) {
        const pop::LogCapture log;
        town.walker();
        auto* third = town.camera<OkThirdPersonCamera>("third");
        town.legs().setReferenceCamera(third);
        play.script("hold W 60\nhold S+D 60\nhold E 30\nhold E+Q 30\nwait 5");
        const Real diagonal = 6 / std::sqrt(2.0f);
        CHECK_NEAR(town.at(-diagonal, 3, 6 - diagonal), town.pplayer()->position());
        CHECK_NEAR(town.at(-1, 0, -1).direction(), town.pplayer()->attitudeTangent());

        town.camera<OkFixedCamera>("fixed")->place(town.pplayer()->position() + town.at(-9, 4, 0));
        town.legs().setUseActiveCamera(true);
        play.script("tap 2\nhold W 1");
        CHECK_NEAR(town.at(6, 0, 0), town.pplayer()->velocity());
        CHECK_EQUAL("", log.text());
    });
}

POP_TEST(GroundController, onItsOwnFacingTurnsSteadilyAndBacksUp) {
    inBothFrames([](TownPlay& play, Town& town) {
        town.walker();
        play.script("hold A 30\nhold S 20");
        CHECK_NEAR(town.at(1, 0, 0), town.pplayer()->attitudeTangent());
        CHECK_NEAR(town.at(-2, 0, 0), town.pplayer()->position());
    });
    const OkGroundMove still =
        OkGroundController::computeGroundMove({.forward = true, .backward = true}, {0, 1}, 5, 1);
    CHECK(!still.moved && still.facingYaw == 1);
}

POP_TEST(GroundController, isStoppedByWallsAndPulledByGravity) {
    TownPlay play;
    Town& town = play.game();
    town.walker();
    town.pplayer()->setAbsorberflag(TRUE);
    town.pplayer()->addForce(new cForceGravity);
    new cCritterWall(cRealBox({-9, -4, -9}, cVector(9, -3, 9)), &town);
    new cCritterWall(cRealBox({-9, -3, 4}, cVector(9, 3, 5)), &town);
    play.script("hold W 120");
    CHECK_NEAR(cVector(0, -2.6f, 3.6f), town.pplayer()->position());
}

POP_TEST(PanController, slidesByTheShownCamerasDistanceWhileTheMouseIsCaptured) {
    inBothFrames([](TownPlay& play, Town& town) {
        OkAvatar* avatar = town.walker();
        town.camera<OkTopDownCamera>("top", 100);
        const std::unique_ptr<OkAvatarController> legs(avatar->releaseController());
        avatar->setController(new OkPanController);
        play.script("look 50 0\nwait 1\ntap LButton\nlook 10 -20\nwait 3");
        CHECK_NEAR(town.at(-2, 0, 4), town.pplayer()->position());
    });
}

POP_TEST(Avatar, oneCallSwapsTheControlsAndTheRig) {
    TownPlay play;
    Town& town = play.game();
    OkAvatar* foot = town.walker();
    OkAvatar car(town.body({20, 0}), new OkGroundController(12));
    auto* top = town.camera<OkTopDownCamera>("top", 50);
    auto* ownCamera = new OkTopDownCamera("own", 800, 600, 30);
    for (OkAvatar* avatar : {foot, &car}) avatar->addCamera(top);
    foot->addCamera(ownCamera);
    foot->addCamera(nullptr);
    play.script("down W\nwait 10");
    OkCore::setActiveAvatar(&car);
    play.tick(10);
    CHECK_NEAR(cVector(0, 0, 1), town.pplayer()->position());
    CHECK_NEAR(cVector(20, 50, 2), top->getPosition());
    CHECK_NEAR(cVector(0, 30, 1), ownCamera->getPosition());
    CHECK(OkCore::getCamera() == top && OkCore::getCameraCount() == 1);
}

POP_TEST(Avatar, aControllerCanBeSwappedBackAndEachPartMayDie) {
    TownPlay play;
    Town& town = play.game();
    OkAvatar* avatar = town.walker();
    town.legs().setReferenceCamera(town.camera<OkThirdPersonCamera>("third"));
    avatar->addCamera(OkCore::getCamera());
    avatar->setController(avatar->getController());
    OkAvatarController* legs = avatar->releaseController();
    play.script("hold W 10");
    CHECK(town.pplayer()->position().isZero());
    avatar->setController(legs);
    OkCore::clearCameras();
    play.script("hold W 10");
    CHECK_NEAR(cVector(0, 0, 1), town.pplayer()->position());
    delete town.pplayer();
    play.tick();
    CHECK(!avatar->getControlledObject() && !OkCore::getCamera());
    delete avatar;
    CHECK(!OkCore::getActiveAvatar());
}

POP_TEST(Avatar, tellsItsControllerOfEdgesEscapeAndTheStick) {
    TownPlay play;
    auto* ear = new Eavesdropper;
    play.game().walker()->setController(ear);
    play.game().camera<OkCamera>("plain");
    play.script("down Space+F+3+Left\nwait 1");
    CHECK(ear->last.action1 && ear->last.action4 && ear->last.changeCamera == 2 &&
          ear->last.turnLeft);
    play.script("stick 0 0 1\ntap LButton\nlook 3 4\nwait 1");
    CHECK(!ear->last.action1 && ear->last.changeCamera == -1 && ear->last.forward &&
          ear->last.panX == 3 && ear->last.panY == -4);
    play.script("hold Escape 1");
    CHECK(!ear->last.exit && !play.game().pcontroller()->captured());
    play.script("wait 1\nhold Escape 1");
    CHECK(ear->last.exit);
}

POP_TEST(Avatar, twoWithTheirOwnControlsWalkTogether) {
    TownPlay play;
    cCritter* second = play.game().body({9, 0});
    new OkAvatar(second, new OkGroundController(3));
    second->setControls(pop::Controls::arrows());
    play.game().walker();
    play.script("hold W+Down 20");
    CHECK_NEAR(cVector(0, 0, 2), play.game().pplayer()->position());
    CHECK_NEAR(cVector(9, 0, -1), second->position());
}

POP_TEST(Camera, goesOnSpacewarsShipInThreeLines) {
    pop::Play<cGameSpacewar> play;
    auto* camera = new OkThirdPersonCamera("third");
    camera->follow(play.game().pplayer());
    OkCore::addCamera(camera);

    play.script("hold Up 30");
    const cVector ship = play.game().pplayer()->position();
    CHECK(ship.y() > 1 && play.view().pgraphics()->is3D());
    CHECK_NEAR(ship + cVector(0, -11.276f, 5.604f), play.view().pshownviewer()->position());
    play.script("tap 0");
    CHECK(!play.view().pgraphics()->is3D());
}
