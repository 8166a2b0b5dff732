#include "brakelistener.h"

#include <popkit_test.h>

namespace {

cVector velocityAfter(const cVector& before, const std::string& script) {
    pop::Play<pop::EmptyGame> play;
    play.game().pplayer()->setListener(new cListenerBrake);
    play.game().pplayer()->setVelocity(before);
    play.script(script);
    return play.game().pplayer()->velocity();
}

} // namespace

POP_TEST(Brake, halvesTheSpeed) {
    POP_POINTS(2);
    POP_ASSERT_NEAR(cVector(0.5f, 0), velocityAfter({2, 0}, "hold Space 2"), 0.001);
}

POP_TEST(Brake, actsOnlyOnSpace) {
    POP_ASSERT_NEAR(cVector(1, 0), velocityAfter({2, 0}, "wait 9\ntap Space\nhold Left 9"), 0.001);
}

// A handout leaves this test out, and feedback gives only its name and its points.
POP_TEST(Brake, worksInAnyDirection) {
    POP_HIDDEN();
    POP_ASSERT_NEAR(cVector(-0.5f, 1), velocityAfter({-1, 2}, "hold Space 1"), 0.001);
}
