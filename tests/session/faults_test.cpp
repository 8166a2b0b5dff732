// A program that hangs, crashes or throws, as its user sees it. The program is faulty.cpp.
#include "tests/support/support.h"

#include "framework/base/internal/sanitizer.h"

#include <csignal>
#include <filesystem>

using test::Outcome;
using test::Scratch;

namespace {

std::string faulty(const std::string& fault, const std::string& flags) {
    return "ulimit -c 0; FAULT='" + fault +
           "' env --default-signal=INT \"$BUILD/bin/faulty\" --size 64x64 " + flags;
}

/// Starts the command, sends it the signal once it has said that it is stuck, and gives its status.
std::string signalWhenStuck(const std::string& command, const std::string& signal) {
    return command + R"( 2>log &
        for look in $(seq 300); do grep -qs stuck log && break; sleep 0.1; done
        kill -)" +
           signal + R"( $!
        for look in $(seq 100); do grep -qs stopped log && break; sleep 0.1; done
        grep -qs stopped log || kill -KILL $!
        wait $!)";
}

} // namespace

POP_TEST(Faults, anEndlessLoopInARealWindowIsNamedAndEndsOnCtrlC) {
    const Scratch scratch;
    scratch.write("keys", "wait 9");
    scratch.write("play.sh", signalWhenStuck(faulty("hang in listen", "--script keys"), "INT"));
    CHECK_EQUAL(128 + SIGINT, scratch.shell("\"$XVFB\" 640x480 sh play.sh").status);
    CHECK_CONTAINS(
        scratch.read("log"),
        "stuck for 3 seconds in tick 5, in cListenerFaulty::listen, for cCritterFaulty 2.");
    CHECK_CONTAINS(scratch.read("log"), "/faulty --resume\n");
    CHECK_CONTAINS(scratch.shell("\"$BUILD/bin/faulty\" --resume --headless --state -").out,
                   "\"tick\": 4,");
}

POP_TEST(Faults, anEndlessLoopEndsOnSigtermWhileFilming) {
    const Scratch scratch;
    CHECK_EQUAL(0, scratch.shell(faulty("none", "--headless --ticks 9 --record r")).status);
    CHECK_EQUAL(
        128 + SIGTERM,
        scratch.shell(signalWhenStuck(faulty("hang in force", "--replay r --frames film"), "TERM"))
            .status);
    CHECK_CONTAINS(scratch.read("log"), "in tick 5, in cForceFaulty::force, for cCritterFaulty 2.");
}

POP_TEST(Faults, anEndlessLoopEndsOnCtrlCAfterAToolHasTakenAPicture) {
    const Scratch scratch;
    const std::string call = R"({"jsonrpc":"2.0","id":1,"method":"tools/call","params":)";
    scratch.write("in", call + R"({"name":"view_frame"}})" + "\n" + call +
                            R"({"name":"press_keys","arguments":{"keys":[]}}})");
    CHECK_EQUAL(128 + SIGINT,
                scratch
                    .shell(signalWhenStuck(
                        faulty("hang in adjustGameParameters", "--headless --mcp <in"), "INT"))
                    .status);
    CHECK_CONTAINS(scratch.read("log"), "in tick 5, in cGameFaulty::adjustGameParameters.");
}

POP_TEST(Faults, ctrlCClosesAHealthyWindowInGoodOrder) {
    const Scratch scratch;
    const Outcome outcome = scratch.shell("export SDL_VIDEODRIVER=offscreen; " +
                                          faulty("none", "--record r --state s.json") + R"sh( &
        until [ -f r ] && [ "$(wc -c <r)" -gt 500 ]; do sleep 0.1; done
        kill -INT $! && wait $!)sh");
    CHECK(outcome.status == 0 && outcome.errors.empty());
    CHECK_CONTAINS(scratch.read("s.json"), "cCritterFaulty");
}

POP_TEST(Faults, oneInDrawingOrInADestructorIsPlacedLikeAnyOther) {
    const Scratch scratch;
    for (const auto& [fault, place] :
         {std::pair("throw in draw", "cCritterFaulty::draw, for cCritterFaulty 2"),
          {"crash in imagedraw", "cSpriteFaulty::imagedraw, for cCritterFaulty 2"},
          {"throw in drawBackground", "cGameFaulty::drawBackground"},
          {"throw in drawCritters", "cGameFaulty::drawCritters"},
          {"throw in drawForeground", "cGameFaulty::drawForeground"},
          {"throw in drawHud", "cGameFaulty::drawHud"},
          {"throw in destructor", "cCritterFaulty::~cCritterFaulty"},
          {"crash in destructor", "cCritterFaulty::~cCritterFaulty"},
          {"bus in listen", "cListenerFaulty::listen, for cCritterFaulty 2"}}) {
        const Outcome outcome =
            scratch.shell(faulty(fault, "--headless --ticks 5 --record r --screenshot s.png"));
        CHECK_CONTAINS(outcome.errors,
                       std::string("It was in tick 5, in ") + place + ".\nTo see it again: ");
        const bool drawing = std::string(fault).find("raw") != std::string::npos;
        CHECK_CONTAINS(outcome.errors, drawing ? "--replay r\n" : "--replay r --headless\n");
        if (std::string(fault) != "crash in imagedraw" && drawing) CHECK_EQUAL(1, outcome.status);
        CHECK(outcome.status != 0);
    }
}

POP_TEST(Faults, runningOutOfMemoryIsPlacedLikeAnyOther) {
    if (pop::runsUnderSanitizer()) return; // which cannot start under such a limit
    const Outcome outcome = Scratch().shell(
        "ulimit -d 200000; " + faulty("hoard in listen", "--headless --ticks 9 --record r"));
    CHECK_EQUAL(1, outcome.status);
    CHECK_CONTAINS(outcome.errors, "run out of memory. Look for something that grows without "
                                   "end.\nIt was in tick 5, in cListenerFaulty::listen");
}

POP_TEST(Faults, aCrashsReplayIsKeptHoweverOftenItIsPlayed) {
    const Scratch scratch;
    const Outcome outcome =
        scratch.shell("export SDL_VIDEODRIVER=offscreen FAULT='throw in listen'\n" +
                      faulty("throw in listen", "--ticks 9") + R"sh( 2>log
        again=$(sed -n 's/^To see it again: //p' log)
        for round in $(seq 11); do eval "$again --ticks 1"; done
        "$BUILD/bin/faulty" --size 64x64 --ticks 1
        eval "$again --headless")sh");
    CHECK_CONTAINS(outcome.errors, "out of fuel\nIt was in tick 5");
    const std::filesystem::directory_iterator kept(scratch.path("state/popkit/faulty"));
    CHECK_EQUAL(10, std::distance(kept, {}));
}
