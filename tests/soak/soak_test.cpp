// A moment of what `make soak` does for an hour.
#include "tests/games/lightsamples.h"
#include "tests/soak/soak.h"
#include "tests/support/support.h"

POP_TEST(Soak, everySampleTakesRandomPlayWithNoFaultOrWarning) {
    const test::Scratch scratch;
    const pop::LogCapture log;
    for (const pop::GameEntry& game : test::lightSamples()) {
        const soak::Tally tally = soak::play(game, 480, scratch.path(""));
        CHECK(tally.choices > 0 && tally.loads >= 4);
        CPPUNIT_ASSERT_EQUAL_MESSAGE(game.name, std::string(), log.text());
    }
}
