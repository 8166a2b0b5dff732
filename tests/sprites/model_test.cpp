// Playing a model's clips, and standing it up.
#include "framework/graphics/internal/shaperecorder.h"
#include "framework/graphics/internal/skinning.h"
#include "tests/sprites/artfolder.h"
#include "tests/support/gltffile.h"

namespace {

class ModelStage : public test::DeepArena {
    POP_FIELDS(ModelStage, pop::EmptyGame)
};

/// Where the corners of the critter's one triangle are drawn.
std::array<cVector, 3> drawnCorners(cCritter& critter) {
    const pop::ShapeRecorder recorder(true);
    critter.draw(&recorder.graphics());
    const std::vector<pop::Shape>& shapes = recorder.list().world.shapes;
    const auto isModel = [](const pop::Shape& each) { return each.mesh->material.has_value(); };
    const pop::Shape& shape =
        shapes.at(std::find_if(shapes.begin(), shapes.end(), isModel) - shapes.begin());
    std::array<cVector, 3> corners;
    for (std::size_t index = 0; index < 3; ++index)
        corners[index] =
            shape.model * (shape.joints ? pop::skinnedPosition(*shape.mesh, index, *shape.joints)
                                        : shape.mesh->triangles[index].position);
    return corners;
}

/// The player is test::skinnedArm, at its own size.
struct ArmPlay : test::ArtFolder, pop::Play<ModelStage> {
    ArmPlay() {
        write("arm.gltf", test::skinnedArm());
        game().pplayer()->setSprite(new pop::SpriteModel("arm.gltf"));
        model().setHeight(2);
        game().pplayer()->moveTo(cVector(0, 1));
    }
    pop::SpriteModel& model() {
        return dynamic_cast<pop::SpriteModel&>(*game().pplayer()->psprite());
    }
    /// The height of the corner that "bend" moves from 2 to 0.5, and "rise" to 3.
    Real tip() { return drawnCorners(*game().pplayer())[2].y(); }
};

/// Gives the critter a model with one corner at its top, and one at its nose.
void checkStance(cCritter& critter, pop::PlayBase& play, const cVector& top, const cVector& nose) {
    const test::ArtFolder folder;
    folder.write("fin.obj", "v 0 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3\n");
    critter.setSprite(new pop::SpriteModel("fin.obj"));
    play.tick(3);
    const std::array<cVector, 3> corners = drawnCorners(critter);
    CHECK_NEAR(top, (corners[1] - corners[0]).direction());
    CHECK_NEAR(nose, (corners[2] - corners[0]).direction());
}

} // namespace

POP_TEST(ModelClips, aClipLoopsBySimulatedTimeAndGoesOnIfAskedForAgain) {
    ArmPlay play;
    CHECK(play.model().clips() == (std::vector<std::string>{"bend", "rise"}));
    for (int tick = 0; tick < 15; ++tick) {
        play.model().play("bend");
        play.tick();
    }
    CHECK_NEAR(1.7325f, play.tip());
    CHECK(!play.model().finished());
    play.tick(60);
    CHECK_NEAR(1.7325f, play.tip());
    CHECK(play.model().finished());

    play.model().restart();
    play.model().setPlaySpeed(3);
    play.tick(5);
    CHECK_NEAR(1.7325f, play.tip());
}

POP_TEST(ModelClips, aClipThatIsPlayedOnceStopsInItsLastPose) {
    ArmPlay play;
    play.model().playOnce("bend");
    play.tick(59);
    CHECK(!play.model().finished());
    play.tick();
    CHECK(play.model().finished());
    play.tick(20);
    CHECK_NEAR(0.5f, play.tip());
}

POP_TEST(ModelClips, oneClipFadesIntoTheNextWithNoJumpEvenIfItIsInterrupted) {
    ArmPlay play;
    play.tick();
    play.model().setFadeTime(0.5f);
    play.model().play("rise");
    CHECK_NEAR(2, play.tip());
    play.tick(15);
    CHECK_NEAR(2.5f, play.tip());
    play.model().play("");
    CHECK_NEAR(2.5f, play.tip());
    play.tick(15);
    CHECK_NEAR(2.25f, play.tip());
    play.tick(15);
    CHECK_NEAR(2, play.tip());
}

POP_TEST(ModelClips, anUnknownClipWarnsOnceWithTheRealOnes) {
    ArmPlay play;
    const pop::LogCapture log;
    play.model().play("rise");
    play.model().play("Bend");
    play.model().play("Bend");
    CHECK_EQUAL(1, log.lines().size());
    CHECK_CONTAINS(log.text(), R"(has no clip "Bend". Its clips are "bend", "rise".)");
    CHECK_EQUAL("rise", play.model().clip());
}

POP_TEST(ModelClips, aSaveInTheMiddleOfAFadeGoesOnAlike) {
    ArmPlay play;
    play.model().play("bend");
    play.tick(20);
    play.model().play("rise");
    play.tick(4);
    play.save(play.path("arm.popsave"));
    play.tick(3);
    const Real tip = play.tip();
    const std::uint64_t hash = play.hash();
    play.load(play.path("arm.popsave"));
    play.tick(3);
    CHECK_EQUAL(tip, play.tip());
    CHECK_EQUAL(hash, play.hash());
}

POP_TEST(ModelStance, itStandsUpAndFacesTheWayThatItGoesWhicheverWayIsUp) {
    for (const cVector& up : {cVector::YAXIS, cVector::ZAXIS}) {
        pop::Play<test::DeepArena> play;
        play.game().setUp(up);
        cCritter* pwalker = play.game().ball({}, cVector::XAXIS);
        checkStance(*pwalker, play, up, cVector::XAXIS);
        for (const cVector& way : {up * cVector::XAXIS, -cVector::XAXIS}) {
            pwalker->setVelocity(way);
            checkStance(*pwalker, play, up, way);
        }
    }
}

POP_TEST(ModelStance, aFlatWorldShowsItFromAboveButAFallingBoxFromTheSide) {
    pop::Play<test::Arena> play;
    checkStance(*play.game().ball({}, cVector::YAXIS), play, cVector::ZAXIS, cVector::YAXIS);
    cCritter* phero = play.game().ball({5, 0}, -cVector::XAXIS);
    phero->setBox(1, 1);
    phero->setAttitudeToMotionLock(TRUE);
    phero->addForce(new cForceGravity);
    checkStance(*phero, play, cVector::YAXIS, -cVector::XAXIS);
}

POP_TEST(ModelStance, aMoverAndAnAvatarStandUp) {
    pop::Play<test::DeepArena> play;
    checkStance(*new pop::Mover(cRealBox(2, 0.5f, 2), &play.game()), play, cVector::YAXIS,
                cVector::XAXIS);
    cCritter* phero = play.game().pplayer();
    OkCore::setActiveAvatar(new OkAvatar(phero, new OkGroundController));
    play.script("hold A 20");
    checkStance(*phero, play, cVector::YAXIS, phero->attitudeTangent());
}
