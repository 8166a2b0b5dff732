// Rewinding, branching and faults, in a session that is set up as a window's would be.
#include "tests/support/support.h"

#include "framework/document/internal/inspection/fields.h"
#include "framework/session/session.h"
#include "tests/games/lightsamples.h"

#include <random>

namespace {

/// No serial macros, and a field that no hash covers.
class Homework : public cGame {
public:
    Homework() {
        pplayer()->setListener(new test::CallListener([charge = 0](cCritter* critter) mutable {
            const cController& keys = *critter->pgame()->pcontroller();
            ASSERT(!keys.keyon(VK_X));
            if (keys.keyon(VK_N)) critter->setVelocity(cVector(NAN, 0));
            if (keys.keyon(VK_SPACE)) critter->setVelocity(cVector(++charge % 3, 1));
        }));
    }
};

pop::Options windowed() {
    pop::Options options;
    options.seed = 5;
    return options;
}

void goTo(pop::Session& session, std::size_t place) {
    for (session.seek(place); session.advanceSeek();) {
    }
}

std::string faultOf(const pop::Session& session) {
    return session.fault().value_or(pop::Session::Fault{}).message;
}

void tap(pop::Session& session, int key) {
    session.queue().down(key);
    session.queue().up(key);
    session.tick();
}

/// The input depends only on the place, so that any branch can be played as the first one was.
void playOn(pop::Session& session, std::size_t end, std::size_t editAt) {
    constexpr std::array keys = {VK_RETURN, VK_UP, VK_SPACE, VK_W, VK_LEFT, VK_UP, VK_SPACE};
    while (session.place() < end) {
        if (session.place() == editAt)
            session.obeyNow(pop::editCommand(session.doc().pgame()->pplayer()->id(),
                                             pop::FieldSection::basics, "velocity", "1.25 -0.5 0"));
        else
            tap(session, keys[session.place() / 9 % keys.size()]);
    }
}

} // namespace

POP_TEST(Time, everyGameRewindsAndPlaysOnToTheSameHashWithAnEditOrWithout) {
    std::vector<pop::GameEntry> games = test::lightSamples();
    games.push_back({"homework", pop::makeGame<Homework>});
    std::mt19937 chance(1);
    constexpr std::size_t end = 120;
    const pop::LogCapture log;
    for (const pop::GameEntry& game : games) {
        std::set<std::uint64_t> hashesAfterEdit;
        for (const std::size_t editAt : {end, end / 2}) {
            pop::Session session(windowed(), {game});
            playOn(session, end / 2 + 1, editAt);
            hashesAfterEdit.insert(session.doc().hash());
            playOn(session, end, editAt);
            const std::uint64_t original = session.doc().hash();

            for (const bool branches : {false, true, true}) {
                const std::size_t place = chance() % end;
                goTo(session, place);
                CHECK_EQUAL("", faultOf(session));
                CHECK_EQUAL(place - (place > editAt ? 1 : 0), session.doc().tickCount());
                branches ? playOn(session, end, editAt) : goTo(session, end);
                CPPUNIT_ASSERT_EQUAL_MESSAGE(game.name, original, session.doc().hash());
            }
        }
        CHECK_EQUAL(2, hashesAfterEdit.size());
    }
}

POP_TEST(Time, aBranchLetsGoOfOldKeysAndIsWhatTheRecordingHolds) {
    const test::Scratch scratch;
    pop::Options options = windowed();
    options.record = scratch.path("r");
    pop::Session session(options, test::lightSamples());
    session.queue().down(VK_LEFT);
    session.queue().down(VK_SPACE);
    for (int tick = 0; tick < 30; ++tick) session.tick();

    session.queue().up(VK_LEFT);
    session.tick();
    session.seek(20);
    CHECK(session.advanceSeek() && session.seekProgress() == 1 / 20.0);
    session.cancelSeek();
    CHECK(session.doc().tickCount() == 31 && !session.seekProgress());

    goTo(session, 10);
    CHECK(session.doc().pgame()->pcontroller()->keyon(VK_LEFT));
    tap(session, VK_UP);
    CHECK(!session.doc().pgame()->pcontroller()->keyon(VK_LEFT) && session.timeline().size() == 11);
    CHECK(session.doc().pgame()->pcontroller()->repeated(VK_SPACE));
    session.finish();
    CHECK_CONTAINS(scratch.pop("--headless --replay r").errors, "verified: 11 ticks");
}

POP_TEST(Time, aGameThatDoesNotRepeatIsToldWhereAndIsLeftAsItWas) {
    struct Wanderer : pop::EmptyGame {
        void adjustGameParameters() override {
            static int runs = 0;
            if (GetTickCount() == 100) pplayer()->setVelocity(cVector(0.1f * ++runs, 0));
        }
    };
    const pop::LogCapture log;
    pop::Session session(windowed(), {{"wanderer", pop::makeGame<Wanderer>}});
    playOn(session, 20, 99);
    const std::uint64_t hash = session.doc().hash();
    goTo(session, 15);
    CHECK_CONTAINS(faultOf(session),
                   "at tick 6, in the velocity of cCritterPlayer 1. The usual causes");
    CHECK(session.doc().hash() == hash && session.place() == 20);
}

POP_TEST(Time, anExceptionOrANaNStopsAWindowOnItsCritterAndEndsAHeadlessRun) {
    const pop::LogCapture log;
    const std::vector<pop::GameEntry> games = {{"homework", pop::makeGame<Homework>}};
    pop::Session session(windowed(), games);
    playOn(session, 5, 99);
    tap(session, VK_N);
    CHECK_CONTAINS(faultOf(session), "NaN");
    session.tick();
    CHECK(!session.fault());

    tap(session, VK_X);
    CHECK_CONTAINS(faultOf(session), "tick 8, in CallListener::listen, for cCritterPlayer 1.");
    CHECK_CONTAINS(log.text(), "To see it again: pop --replay ");
    session.tick();
    CHECK_EQUAL(8, session.doc().tickCount());
    CHECK_FAILS(session.finish(), "error above");
    goTo(session, 7);
    tap(session, VK_UP);
    CHECK(!session.fault() && session.doc().tickCount() == 8);

    pop::Options headless;
    headless.headless = true;
    headless.ticks = 9;
    for (const auto& keyAndWords : {std::pair(VK_N, "NaN"), {VK_X, "ASSERT"}}) {
        pop::Session unwatched(headless, games);
        CHECK_FAILS(tap(unwatched, keyAndWords.first), keyAndWords.second);
    }
}

POP_TEST(Time, aRewindNeverLowersAStoredValue) {
    struct Counter : pop::EmptyGame {
        void adjustGameParameters() override {
            setStored("best", static_cast<int>(GetTickCount()));
        }
    };
    const std::vector<pop::GameEntry> games = {{"counter", pop::makeGame<Counter>}};
    pop::Session session(windowed(), games);
    playOn(session, 60, 99);
    goTo(session, 6);
    session.finish();
    CHECK_EQUAL(1000, pop::Session(windowed(), games).doc().pgame()->stored("best"));
}
