// Lesson 12. A test plays a game with no window, and checks what happened. This file has no main:
// Popkit supplies one, which runs the tests.
#include "runner.h"

#include <popkit_test.h>

POP_TEST(Runner, coversTwoUnitsInASecond) {
    // Arrange: make a new game. Act: play it for 60 ticks. Assert: check the result.
    pop::Play<cGameRunner> play;
    play.tick(60);
    POP_ASSERT_NEAR(cVector(-4, -4.4f), play.game().pplayer()->position(), 0.001);
}

POP_TEST(Runner, jumpsTwoUnitsHigh) {
    pop::Play<cGameRunner> play;
    // A tap takes two ticks, so this stops after half a second, at the top of the jump.
    play.script("tap Space\nwait 28");
    POP_ASSERT_NEAR(-2.4, play.game().pplayer()->position().y(), 0.1);
}

POP_TEST(Runner, cannotJumpInTheAir) {
    pop::Play<cGameRunner> play;
    play.script("tap Space\nwait 40\ntap Space");
    // The runner is still falling, so the second tap did nothing.
    CPPUNIT_ASSERT(play.game().pplayer()->velocity().y() < 0);
}

POP_TEST(Runner, survivesRandomKeys) {
    // This built-in check presses random keys, and fails if a run cannot be repeated exactly.
    pop::checkListener<cListenerRunner>();
}
