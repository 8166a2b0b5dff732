// A whole run of a game that has menus: quitting, replaying, resuming and going back in time.
#include "tests/support/support.h"

#include "framework/session/session.h"
#include "tests/game/arcade.h"

namespace {

constexpr const char* nameThenQuit =
    "tap G\ntap Escape\ntap Escape\ntap K\ntype Amé\ntype lix\ntap Backspace\n"
    "type e\ntap Enter\ntap Enter\ntap Escape\ntap Up\ntap Enter\nwait 500";
constexpr int ticksUntilQuit = 22;

/// It has the script, and holds the scores and the last run apart from those of other tests.
struct ArcadeHome : test::Scratch {
    ArcadeHome() {
        write("keys", nameThenQuit);
        test::setVariable("XDG_DATA_HOME", path("data"));
        test::setVariable("XDG_STATE_HOME", path("state"));
    }
};

pop::Session arcadeSession(pop::Options options) {
    options.program = "arcade";
    return {options, {{"arcade", pop::makeGame<test::Arcade>}}};
}

class cGameReadsALevel : public pop::EmptyGame {
    void adjustGameParameters() override {
        if (age() > 0.02f)
            pplayer()->moveTo(cVector(std::string(pop::readAsset("room.txt")).size(), 0));
    }
};

} // namespace

POP_TEST(MenusInARun, quitEndsItWithItsTextKeptAndItsReplayVerifies) {
    const ArcadeHome scratch;
    for (const char* table : {"10 Amélie\n", "10 Amélie\n10 Amélie\n"}) {
        pop::Session session = arcadeSession(
            {.headless = true, .script = scratch.path("keys"), .record = scratch.path("r")});
        while (session.tick()) {
        }
        session.finish();
        CHECK(session.hasQuit() && session.doc().tickCount() == ticksUntilQuit);
        CHECK_EQUAL(table, session.doc().pgame()->storedText("High scores").str());
    }

    const pop::LogCapture log;
    pop::Session replay =
        arcadeSession({.replay = scratch.path("r"), .toTest = scratch.path("t.cpp")});
    for (int tick = 0; tick < ticksUntilQuit + 3; ++tick) CHECK(replay.tick());
    CHECK_CONTAINS(log.text(), "verified");
    replay.finish();
    CHECK_CONTAINS(scratch.read("t.cpp"), R"(.storedTexts = {{"High scores", "10 Amélie\012"}})");
    CHECK_CONTAINS(scratch.read("t.cpp"), R"(play.type("Amé");)");
}

POP_TEST(MenusInARun, timeGoesBackThroughEveryPauseMenuAndLetterAndARunThatQuitCanBeResumed) {
    const ArcadeHome scratch;
    std::vector<std::uint64_t> hashes;
    {
        pop::Session session = arcadeSession({.seed = 1, .script = scratch.path("keys")});
        do hashes.push_back(session.doc().hash());
        while (session.tick());
        session.finish();
    }
    pop::Session session = arcadeSession({.resume = true});
    CHECK(session.doc().pgame()->gamepaused() && session.tick() && !session.hasQuit());
    for (int place = ticksUntilQuit; place >= 0; --place) {
        session.seek(place);
        while (session.advanceSeek()) {
        }
        CHECK(!session.fault() && session.doc().hash() == hashes.at(place));
        CHECK_EQUAL(place < 14,
                    session.doc().pgame()->storedText("High scores").IsEmpty() != FALSE);
    }
}

POP_TEST(Replay, saysThatALevelHasChangedSinceItWasRecorded) {
    const test::Scratch scratch;
    pop::addAssetFolder(scratch.path(""));
    const auto run = [](const pop::Options& options) {
        pop::Session session(options, {{"reader", pop::makeGame<cGameReadsALevel>}});
        while (session.tick()) {
        }
        session.finish();
    };
    scratch.write("room.txt", "##\n");
    run({.headless = true, .ticks = 5, .record = scratch.path("r")});
    const pop::LogCapture log;
    const pop::Options replay{.headless = true, .replay = scratch.path("r")};
    scratch.write("room.txt", "##\r\n");
    run(replay);
    CHECK(log.text().find("has changed") == std::string::npos);
    scratch.write("room.txt", "####\n");
    CHECK_FAILS(run(replay), "room.txt has changed since this replay was recorded.");
    CHECK_CONTAINS(log.text(), "room.txt has changed");
}
