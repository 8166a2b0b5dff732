// Harbor and Inspect, played by input alone.
#include "tests/games/bots.h"

#include "games/harbor/harbor.h"
#include "games/inspect/inspect.h"
#include "tests/support/gltffile.h"
#include "tests/support/town.h"

using namespace bots;

namespace {

struct Tourist : pop::Play<cGameHarbor> {
    void until(
        const std::function<bool()>& done, const std::function<void()>& act = [] {}) {
        for (int ticks = 0; !done(); ++ticks) {
            CPPUNIT_ASSERT_MESSAGE("stuck with " + std::to_string(game().score()) +
                                       " stars at tick " + std::to_string(doc().tickCount()),
                                   ticks < 1500);
            act();
            tick();
        }
        for (const int key : {VK_W, VK_A, VK_S, VK_D}) up(key);
    }
    void headFor(const cVector& place) {
        const cVector way = pop::UpFrame().level(place - game().pplayer()->position()).direction();
        const cVector right = OkCore::getCamera()->right();
        holdIf(*this, VK_D, way % right > 0.38f);
        holdIf(*this, VK_A, way % right < -0.38f);
        holdIf(*this, VK_W, way % (cVector::YAXIS * right) > 0.38f);
        holdIf(*this, VK_S, way % (cVector::YAXIS * right) < -0.38f);
    }
    Real gapTo(const cVector& place) {
        return pop::UpFrame().level(place - game().pplayer()->position()).magnitude();
    }
    void walkTo(Real x, Real z) {
        until(
            [&] {
                return gapTo({x, 0, z}) < 0.3f || game().gameover();
            },
            [&] {
                headFor({x, 0, z});
            });
    }
    void driveTo(Real x, Real z) {
        until(
            [&] {
                return gapTo({x, 0, z}) < 2;
            },
            [&] {
                const Real angle = steer(*this, game().car(), {x, 1, z}, VK_A, VK_D);
                holdIf(*this, VK_W,
                       game().car().speed() < (angle < 0.2f && gapTo({x, 0, z}) > 8 ? 12 : 5));
            });
    }
    void waitFor(const pop::Mover& mover, const std::function<bool(const cVector&)>& arrived) {
        until([&] { return arrived(mover.position()) && mover.waitLeft() > 2; });
    }
};

} // namespace

POP_TEST(Harbor, aTourOnFootByCarByFerryAndByLiftFindsEveryStar) {
    Tourist tourist;
    cGameHarbor& game = tourist.game();
    tourist.walkTo(0, -22);
    tourist.script("hold W+Space 30\nwait 30");
    CHECK_EQUAL(1, game.score());

    tourist.walkTo(-13.4f, -21.5f);
    tourist.until([&] { return game.score() == 2; },
                  [&] { tourist.headFor(game.carousel().riders().front()->position()); });
    CHECK(game.pplayer()->pcarrier() == &game.carousel());

    tourist.walkTo(0, -23);
    tourist.walkTo(13, -22);
    CHECK_EQUAL("door", OkCore::getCamera()->getName());
    tourist.walkTo(17.2f, -23.6f);
    tourist.walkTo(21.3f, -23);
    CHECK(game.score() == 3 && OkCore::getCamera()->getName() == "gallery");
    for (const auto& [x, z] : {std::pair(17.2f, -23.6f), {13, -22}, {6, -22}, {6, -29.6f}})
        tourist.walkTo(x, z);
    CHECK_EQUAL("third", OkCore::getCamera()->getName());

    tourist.script("tap F");
    CHECK(game.isDriving());
    for (const auto& [x, z] : {std::pair(27, -32), {29, -21}, {27, -11}, {-13, -11}})
        tourist.driveTo(x, z);
    tourist.script("wait 120\ntap F");
    CHECK(game.score() == 5 && !game.isDriving());

    tourist.walkTo(-10, -8);
    tourist.walkTo(0, -5);
    tourist.waitFor(game.ferry(), [](const cVector& place) { return place.z() < 0; });
    tourist.walkTo(0, 1);
    tourist.waitFor(game.ferry(), [](const cVector& place) { return place.z() > 14; });
    tourist.walkTo(0, 24.5f);
    tourist.waitFor(game.lift(), [](const cVector& place) { return place.y() < 0; });
    tourist.walkTo(0, 27.4f);
    tourist.waitFor(game.lift(), [](const cVector& place) { return place.y() > 11; });
    tourist.walkTo(0, 30.4f);
    CHECK(game.score() == 7 && game.phase() == pop::Phase::over && game.stored("best time") > 20);
}

POP_TEST(Harbor, theSeaGivesTheWalkerBack) {
    Tourist tourist;
    tourist.walkTo(4, -25);
    tourist.walkTo(4.5f, -5);
    tourist.script("hold W 20\nwait 60");
    CHECK_NEAR(cVector(0, 0.6f, -7), tourist.game().pplayer()->position());
}

POP_TEST(Harbor, theMapPansWithTheMouseAndFlyingLeavesTheWalker) {
    Tourist tourist;
    const cVector start = tourist.game().pplayer()->position();
    tourist.script("tap 2\ntap LButton\nlook 100 0\nwait 2");
    CHECK_NEAR(start + cVector(13.3f, 70, 0), OkCore::getCamera()->getPosition());
    tourist.script("tap 4\nhold W 30\nhold 3 2\nhold W 30");
    CHECK_NEAR(start, tourist.game().pplayer()->position());
}

POP_TEST(Harbor, replaysAndLoadsToTheSameHashAsInspectDoes) {
    const test::Scratch scratch;
    for (const std::string game : {"harbor", "inspect"}) {
        const test::Outcome outcome = scratch.shell("set -e; game=" + game + R"(
            "$POP" $game --headless --script "$SOURCE/games/$game/demo.txt" --record r --save s --state a
            "$POP" --headless --replay r --state b
            "$POP" --headless --load s --state c
            cmp a b; cmp a c)");
        CPPUNIT_ASSERT_EQUAL_MESSAGE(outcome.errors, 0, outcome.status);
    }
}

POP_TEST(Inspect, zoomsAndOrbitsAboutThePointUnderTheCursorAndPans) {
    pop::Play<cGameInspect> play;
    const cVector point = play.view().pick({430, 300}).point;
    const OkCamera& camera = play.game().camera();
    const cVector before = camera.getPosition();
    play.script("pointer 430 300\nwheel 3\nwait 1\ndown LButton\nwait 1\npointer 530 330\nwait "
                "1\nup LButton\nwait 1");
    POP_ASSERT_NEAR(cVector(430, 300), test::pixelOf(camera, point), 0.05);
    CHECK(camera.getPosition().distanceTo(point) < before.distanceTo(point) - 3 &&
          camera.getPosition().distanceTo(before) > 10);
    play.script("down RButton\nwait 1\npointer 630 330\nwait 1");
    CHECK(test::pixelOf(camera, point).x() > 470);
}

POP_TEST(Inspect, opensANamedOrDroppedFileAndSurvivesABadOne) {
    const test::Scratch scratch;
    scratch.write("good.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    scratch.write("bad.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n");
    CHECK(scratch.pop("inspect good.obj --headless --ticks 3 --record r").status == 0 &&
          scratch.pop("--headless --replay r").status == 0);
    for (const std::string arguments : {"inspect bad.obj", "inspect absent.obj", "stub good.obj"}) {
        const test::Outcome outcome = scratch.pop(arguments + " --headless");
        CHECK_EQUAL(2, outcome.status);
        CHECK_CONTAINS(outcome.errors, arguments.substr(arguments.find(' ') + 1));
    }
    pop::Play<cGameInspect> play;
    const pop::LogCapture log;
    for (const char* name : {"good.obj", "bad.obj"})
        play.command({.kind = pop::Command::Kind::openFile, .data = scratch.path(name)});
    play.tick();
    CHECK_CONTAINS(log.text(), "bad.obj");
    CHECK_CONTAINS(pop::className(*play.game().pbiota()->GetAt(0)->psprite()), "SpriteModel");
}

POP_TEST(Inspect, listsAndPlaysAFilesClipsAndSaysWhatItDoesNotShow) {
    const test::Scratch scratch;
    scratch.write("arm.gltf", test::skinnedArm());
    scratch.write("face.gltf", test::morphingTriangle());
    pop::Play<cGameInspect> play;
    const pop::LogCapture log;
    play.commandNow({.kind = pop::Command::Kind::openFile, .data = scratch.path("arm.gltf")});
    CHECK_EQUAL("Clips: bend, rise\n", log.text());
    CHECK_CONTAINS(play.hudText(), "bend\nrise");
    const auto& model = dynamic_cast<pop::SpriteModel&>(*play.game().pbiota()->GetAt(0)->psprite());
    for (const char* clip : {"bend", "rise", "", "bend"}) {
        CHECK_EQUAL(clip, model.clip());
        play.script("tap Space");
    }
    play.commandNow({.kind = pop::Command::Kind::openFile, .data = scratch.path("face.gltf")});
    CHECK_CONTAINS(play.hudText(), "Not shown: cameras");
}
