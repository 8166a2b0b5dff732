#include "tests/support/town.h"

#include "framework/graphics/internal/drawlist.h"

using namespace test;

namespace {

/// Where a frame draws the critter, in pixels from the middle of the view.
cVector drawnPixelOf(TownPlay& play, const cCritter& critter, Real blend) {
    const pop::Layer& layer = play.view().OnDraw(blend).world;
    const glm::vec4 clip =
        glm::mat4(layer.projection * layer.view) *
        glm::vec4(glm::vec3(critter.attitudeBetweenTicks(blend).lastColumn()), 1);
    return cVector(400 * clip.x, 300 * clip.y) / clip.w;
}

} // namespace

POP_TEST(Camera, aPixelsRayPassesThroughThePointAndAgreesWithTheView) {
    inBothFrames([](TownPlay& play, Town& town) {
        cRandomizer dice(8);
        auto* camera = town.camera<OkCamera>("plain");
        for (int round = 0; round < 300; ++round) {
            camera->setPosition(cRealBox(60, 60, 60).randomVector());
            camera->setRotation(OkRotation{dice.randomReal(-1.5f, 1.5f), dice.randomReal(-9, 9),
                                           dice.randomReal(-1, 1)});
            camera->setPerspective(dice.randomReal(30, 120), 0.1f, 100);
            const cVector point = camera->getPosition() + 20 * camera->forward() +
                                  cRealBox(12, 12, 12).randomVector();
            const cVector pixel = pixelOf(*camera, point);
            const OkRay ray = camera->rayThroughPixel(pixel.x(), pixel.y(), 800, 600);
            CHECK_NEAR(point, ray.pointAt(ray.origin.distanceTo(point)));
            CHECK_NEAR(0.1, (ray.origin - camera->getPosition()) % camera->forward());

            CPoint seen;
            Real depth = 0;
            play.view().vectorToPixel(point, seen.x, seen.y, depth);
            POP_ASSERT_NEAR(pixel, cVector(seen.x, seen.y), 0.75);
            const glm::vec4 clip =
                camera->getProjection() * camera->getView() * glm::vec4(glm::vec3(point), 1);
            POP_ASSERT_NEAR(pixel.x(), 400 + 400 * clip.x / clip.w, 0.05);
        }
        double untouched = 7;
        CHECK(!camera->pixelOfPoint(camera->getPosition() - camera->forward(), 800, 600, &untouched,
                                    &untouched) &&
              untouched == 7);
        CHECK(camera->rayThroughPixel(1, 1, 0, 600).direction == -cVector::ZAXIS);
    });
}

POP_TEST(Camera, isUpdatedOnceATickShownOrNotAndNumberKeysChooseIt) {
    struct Counter : OkCamera {
        using OkCamera::OkCamera;
        void updateForTarget(const OkObject* target, float /*dt*/) override {
            updates += target ? 1 : 100;
        }
        void zoom(float amount) override { notches += amount; }
        int updates = 0;
        float notches = 0;
    };
    TownPlay play;
    auto* first = play.game().camera<Counter>("first");
    Counter second("second");
    OkCore::addCamera(&second);
    play.tick();
    play.game().walker()->addCamera(first);
    play.script("wheel 1\ntap 2\nwheel 2\ntap 9");
    CHECK(first->updates == 104 && second.updates == 104 && first->notches == 0 &&
          second.notches == 3);
    CHECK(OkCore::getCurrentCameraIndex() == 1 && OkCore::findCamera("first") == 0 &&
          OkCore::findCamera("x") == -1);
    OkCore::applyLook(90, 200);
    CHECK_NEAR(cVector(0.01745f, 0.99985f, 0), second.forward());
    CHECK_EQUAL(105, second.updates);
}

POP_TEST(Camera, eachViewShowsItsOwnAndGizmosShowTheOthers) {
    TownPlay play;
    play.game().walker();
    play.game().camera<OkThirdPersonCamera>("third");
    play.command({pop::Command::Kind::split, 2});
    play.tick();
    play.doc().view(1)->setCamera(new OkTopDownCamera("top", 800, 600, 40));
    play.script("hold W 10");
    CHECK_NEAR(cVector(0, 40, 1), play.doc().view(1)->pshownviewer()->position());
    const std::size_t plain = play.view().OnDraw().world.shapes.size();
    OkCore::setShowGizmos(true);
    const std::vector<pop::Shape>& shapes = play.view().OnDraw().world.shapes;
    CHECK_EQUAL(plain + 10, shapes.size());
    CHECK_NEAR(cVector(0, 40, 1), shapes[plain].model.lastColumn());
}

POP_TEST(Camera, itsEyeCanTakeAViewersListenerAndItRefusesNonsense) {
    TownPlay play;
    auto* camera = play.game().camera<OkCamera>("plain");
    camera->pviewer()->setListener(new cListenerViewerFly);
    camera->pviewer()->setMaxspeed(6);
    play.script("hold Ctrl+PageUp 30");
    CHECK_NEAR(cVector(0, 0, -3), camera->getPosition());
    const pop::LogCapture log;
    camera->setPosition(NAN, 0, 0);
    CHECK_CONTAINS(log.text(), "OkCamera \"plain\" was given a NaN");
    CHECK(camera->getPosition().isFinite());
    CHECK_FAILS(camera->setPerspective(45, 0, 10), "a near plane above 0");
}

POP_TEST(Camera, holdsASteadyTargetStillAtAnyRefreshRate) {
    for (const Real framesPerSecond : {144, 50}) {
        TownPlay play;
        play.game().walker();
        play.game().camera<OkThirdPersonCamera>("third")->setOrbit(90, -20, 6);
        play.script("down W\nwait 2");
        const cVector first = drawnPixelOf(play, *play.game().pplayer(), 1);
        for (int frame = 0; frame < 100; ++frame) {
            const Real ticks = 3 + frame * 60 / framesPerSecond;
            play.tick(static_cast<int>(ticks) - play.doc().tickCount());
            POP_ASSERT_NEAR(
                first, drawnPixelOf(play, *play.game().pplayer(), ticks - std::floor(ticks)), 0.05);
        }
    }
}

POP_TEST(Camera, jumpsWithATargetThatWrapsEvenIfItIsDamped) {
    TownPlay play;
    play.game().walker();
    play.game().camera<OkThirdPersonCamera>("third")->effects().dampingSeconds = 0.2f;
    play.game().pplayer()->moveTo({0, 0, 199});
    play.down(VK_W);
    for (int tick = 0; tick < 30; ++tick) {
        play.tick();
        CHECK(drawnPixelOf(play, *play.game().pplayer(), 0.5f).magnitude() < 100);
        CHECK(play.view().pshownviewer()->attitudeBetweenTicks(0.5f).lastColumn().distanceTo(
                  play.game().pplayer()->position()) < 15);
    }
    CHECK(play.game().pplayer()->position().z() < 0);
}
