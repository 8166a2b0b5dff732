#include "dashlistener.h"

#include <popkit_test.h>

namespace {

/// How far to the right the input takes the player.
Real travelOf(const std::string& script) {
    pop::Play<pop::EmptyGame> play;
    play.game().pplayer()->setListener(new cListenerDash);
    play.script(script);
    return play.game().pplayer()->position().x();
}

constexpr double dashLength = 2.4;

} // namespace

POP_TEST(Dash, walksAndStops) {
    POP_POINTS(2);
    POP_ASSERT_NEAR(0.5, travelOf("hold Right 20\nwait 10\nhold Left 10\nwait 10"), 0.01);
}

POP_TEST(Dash, goesTheWayThatItLastWalked) {
    POP_POINTS(3);
    POP_ASSERT_NEAR(dashLength, travelOf("tap Space\nwait 60"), 0.01);
    POP_ASSERT_NEAR(-0.5 - dashLength, travelOf("hold Left 10\nwait 5\ntap Space\nwait 60"), 0.01);
}

POP_TEST(Dash, ignoresTheArrowsMeanwhile) {
    POP_ASSERT_NEAR(dashLength, travelOf("tap Space\nhold Left 8\nwait 60"), 0.01);
}

POP_TEST(Dash, happensOnceWhileSpaceIsHeld) {
    POP_ASSERT_NEAR(dashLength, travelOf("hold Space 80"), 0.01);
}

POP_TEST(Dash, needsARest) {
    POP_POINTS(2);
    POP_ASSERT_NEAR(dashLength, travelOf("tap Space\nwait 37\ntap Space\nwait 30"), 0.01);
    POP_ASSERT_NEAR(2 * dashLength, travelOf("tap Space\nwait 43\ntap Space\nwait 30"), 0.01);
}

POP_TEST(Dash, isFiniteRepeatableAndSavable) {
    CPPUNIT_ASSERT_MESSAGE("It does not dash yet.", travelOf("tap Space\nwait 5") > 0);
    pop::checkListener<cListenerDash>();
}
