// The inspector and the time bar, worked by their words.
#include "tests/ui/visitor.h"

#include "framework/base/internal/files.h"

using test::Visitor;

namespace {

/// The player flies by the arrows against drag, and one ball lies still in the middle.
class cGameInspected : public pop::EmptyGame {
public:
    cGameInspected() {
        pplayer()->moveTo({-4, 0});
        pplayer()->setListener(new cListenerSpaceship);
        pplayer()->addForce(new cForceDrag);
        ball = new test::Puppet(this);
    }
    test::Puppet* ball;
};

struct Inspecting : Visitor {
    Inspecting() : Visitor(pop::GameEntry{"inspected", pop::makeGame<cGameInspected>}) {
        press(SDL_SCANCODE_F12);
    }
    test::Puppet& ball() { return *dynamic_cast<cGameInspected&>(game()).ball; }
    std::int64_t tick() { return session().doc().tickCount(); }
};

} // namespace

POP_TEST(Inspector, saysWhyThePlayerMovesAndWhyAChordIsNotHeard) {
    Inspecting visitor;
    CHECK(visitor.sees("keyonplain(Up) no"));
    visitor.hold(SDL_SCANCODE_UP, true);
    visitor.runFrames(2);
    CHECK(visitor.sees("keyonplain(Up) yes") && visitor.sees("+ cForceDrag"));
    visitor.hold(SDL_SCANCODE_LSHIFT, true);
    visitor.hold(SDL_SCANCODE_LEFT, true);
    CHECK(visitor.sees("keyonplain(Left) no: it is Shift+Left"));
    visitor.click("Keys Time");
    CHECK(visitor.sees("wheel 0.00") && visitor.sees("Shift+Left"));
    visitor.click("Time");
    CHECK(visitor.sees("the tick, with some tracing"));
}

POP_TEST(Inspector, aClickSelectsACritterWhoseListenerCanThenBeChanged) {
    Inspecting visitor;
    visitor.click(CPoint(230, 300));
    visitor.click("Fields");
    CHECK(visitor.sees("test::Puppet 2 Why?") && visitor.sees("sprite cSprite"));
    visitor.click("cListener");
    visitor.click("cListenerCar");
    CHECK_EQUAL("cListenerCar", pop::className(*visitor.ball().plistener()));
    visitor.ball().die();
    visitor.runFrames(2);
    CHECK(visitor.sees("Critter 2 is not in the game now."));
}

POP_TEST(Inspector, eachOverlayAddsLinesOfItsColour) {
    using namespace pop::palette;
    Inspecting visitor;
    visitor.press(SDL_SCANCODE_F5);
    visitor.hold(SDL_SCANCODE_UP, true);
    visitor.runFrames(10);
    visitor.press(SDL_SCANCODE_F8);
    visitor.click("Overlays");
    for (const auto& [label, color] : {std::pair("Velocity", amber),
                                       {"Forces", pink},
                                       {"Trails", violet},
                                       {"Tangent, normal", coral},
                                       {"Radii", paper},
                                       {"Move boxes", slate},
                                       {"Other views", cyan}}) {
        const int before = Visitor::cornersIn(color);
        visitor.click(label);
        CPPUNIT_ASSERT_MESSAGE(label, Visitor::cornersIn(color) != before);
    }
}

POP_TEST(Inspector, theTimeBarStopsStepsGoesBackAndRedoes) {
    Inspecting visitor;
    visitor.click("Stop");
    const std::int64_t stoppedAt = visitor.tick();
    visitor.click("Step");
    CHECK_EQUAL(stoppedAt + 1, visitor.tick());
    const std::uint64_t hash = visitor.session().doc().hash();
    visitor.click("Back");
    CHECK(visitor.sees("tick " + std::to_string(stoppedAt) + ": Play or Step starts a new branch"));
    visitor.click("Redo");
    CHECK_EQUAL(hash, visitor.session().doc().hash());
    visitor.click("3x");
    visitor.click("Play Step");
    const std::int64_t before = visitor.tick();
    visitor.runFrames(4);
    CHECK_EQUAL(before + 12, visitor.tick());
}

POP_TEST(Inspector, opensOnTheCritterThatThrew) {
    Inspecting visitor;
    const pop::LogCapture log;
    visitor.press(SDL_SCANCODE_F12);
    visitor.ball().onUpdate = [] { throw std::runtime_error("out of fuel"); };
    visitor.runFrames(3);
    CHECK(visitor.sees("out of fuel") && visitor.sees("test::Puppet 2 Why?"));
}

POP_TEST(Inspector, writesTheRunAsATestAndNeverOverAnother) {
    Inspecting visitor;
    pop::writeFile("played1_test.cpp", "mine");
    visitor.press(SDL_SCANCODE_UP);
    visitor.click("Debug");
    visitor.click("Write This Run as a Test");
    CHECK(visitor.sees("played2_test.cpp"));
    CHECK_EQUAL("mine", pop::readFile("played1_test.cpp", 1));
    CHECK_CONTAINS(pop::readFile("played2_test.cpp", 1), "hold Up 2");
}

POP_TEST(Inspector, saysThatAnOffscreenPlayerTakesNoTurn) {
    Visitor visitor(pop::GameEntry{"inspected", pop::makeGame<cGameInspected>});
    visitor.game().setPlayer(visitor.game().pplayer(), FALSE);
    visitor.press(SDL_SCANCODE_F12);
    CHECK(visitor.sees("It is not onscreen"));
}
