#include "tests/support/support.h"

using test::failureOf;

POP_TEST(Harness, aNearMissGivesTheTickAndBothValues) {
    pop::Play<pop::EmptyGame> play;
    play.tick(7);
    CHECK_CONTAINS(failureOf([&] { POP_ASSERT_NEAR(2, play.game().health(), 0.5); }),
                   "tick 7: play.game().health() is 1; expected 2, within 0.5");
    CHECK_CONTAINS(failureOf([] { POP_ASSERT_NEAR(cVector(0, 1), cVector(NAN, 1), 9); }),
                   "is (nan, 1, 0)");
}

POP_TEST(Harness, anEmptyGameHasOnlyAStartedPlainPlayer) {
    pop::Play<pop::EmptyGame> play;
    CHECK(play.game().pbiota()->GetSize() == 1 && play.game().phase() == pop::Phase::playing);
    CHECK(play.game().playerListenerClass() == RUNTIME_CLASS(cListener));
    CHECK(play.view().cx() == 800 && play.view().cy() == 600 && play.doc().tickCount() == 0);
}

POP_TEST(Harness, aBadScriptRunsNoTick) {
    pop::Play<pop::EmptyGame> play;
    CHECK_FAILS(play.script("wait 5\nwiat 5"), "script:2:");
    CHECK_EQUAL(0, play.doc().tickCount());
}

POP_TEST(Harness, findingNoTestIsAFailure) {
    const test::Outcome outcome = test::Scratch().shell("\"$BUILD/bin/popkit_tests\" NoSuchTest");
    CHECK_EQUAL(1, outcome.status);
    CHECK_CONTAINS(outcome.out, "0 passed, 0 failed");
}
