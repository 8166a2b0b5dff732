#include "framework/document/internal/replays/replay.h"
#include "games/spacewar/spacewar.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

using nlohmann::json;
using test::Outcome;
using test::Scratch;

namespace {

constexpr const char* someKeys = "down Space\nhold Left 40\nhold Up 30\nhold Ctrl+Left 12\n";

void checkRefused(const Scratch& scratch, const std::string& arguments, const std::string& reason) {
    const Outcome outcome = scratch.pop(arguments);
    CHECK_CONTAINS(outcome.errors, reason);
    CHECK(outcome.status == 2 && outcome.out.empty());
}

/// It reads a static of its own, so it never plays the same twice.
class Drifter : public pop::EmptyGame {
    void adjustGameParameters() override {
        static int runs = 0;
        if (GetTickCount() == 100) pplayer()->addScore(++runs);
    }
};

} // namespace

POP_TEST(CommandLine, recordsWithNoDisplayAndReplaysToTheSameHash) {
    const Scratch scratch;
    scratch.write("keys.txt", someKeys);
    const Outcome played = scratch.pop(
        "spacewar --headless --script keys.txt --record r --state s.json --screenshot s.png");
    CHECK_EQUAL(0, played.status);
    CHECK(scratch.read("s.png").starts_with("\x89PNG"));
    const json state = json::parse(scratch.read("s.json"));
    CHECK(state["game"] == "spacewar" && state["seed"] == 1 && state["tick"] == 82 &&
          state["gameover"] == false);
    CHECK(state["player"] == state["critters"][0] &&
          state["player"]["listener"] == "cListenerSpaceship");
    CHECK_NEAR(1, state["viewer"]["position"][0].get<double>());

    const Outcome replayed = scratch.pop("--headless --replay r --state - --screenshot again.png");
    CHECK_EQUAL(0, replayed.status);
    CHECK(json::parse(replayed.out) == state);
    CHECK_CONTAINS(replayed.errors,
                   "verified: 82 ticks, ending on hash " + state["hash"].get<std::string>());
    CHECK(scratch.read("again.png") == scratch.read("s.png"));
}

POP_TEST(CommandLine, ticksCutsARunShortOrDrawsItOut) {
    const Scratch scratch;
    scratch.write("keys.txt", someKeys);
    const auto stateOf = [&](const std::string& flags) {
        return json::parse(scratch.pop("--headless --state - " + flags).out);
    };
    CHECK(stateOf("--script keys.txt --ticks 200 --seed 010 --view 3D --record r")["tick"] == 200);
    const json partial = stateOf("--replay r --ticks 50");
    CHECK(partial == stateOf("--script keys.txt --ticks 50 --seed 10 --view 3d"));
    CHECK(partial["viewer"]["listener"] == "cListenerViewerFly");
    CHECK(stateOf("")["tick"] == 0);
}

POP_TEST(CommandLine, listsTheGamesAndExplainsItself) {
    const Scratch scratch;
    CHECK_CONTAINS(scratch.pop("--list").out, "spacewar\n");
    const Outcome help = scratch.pop("--help");
    CHECK_EQUAL(0, help.status);
    CHECK_CONTAINS(help.out, "--screenshot FILE");
}

POP_TEST(CommandLine, badUsageAndBadFilesGiveStatus2AndLoseNothing) {
    const Scratch scratch;
    scratch.write("keys.txt", "wait 1\nhold Lfet 3\n");
    scratch.pop("--headless --ticks 5 --record r");
    const std::string recording = scratch.read("r");
    checkRefused(scratch, "spacwar", "Did you mean \"spacewar\"?");
    checkRefused(scratch, "--hedless", "--hedless");
    checkRefused(scratch, "--seed -1", "--seed must be a whole number");
    checkRefused(scratch, "--size 800", "like 800x600");
    checkRefused(scratch, "--size 0x600", "The width in --size");
    checkRefused(scratch, "--view 4d", "2d, 3d or ride");
    checkRefused(scratch, "--headless --script none.txt", "cannot read none.txt: No such file");
    checkRefused(scratch, "--headless --script keys.txt --record r", "keys.txt:2: ");
    checkRefused(scratch, "--headless --replay keys.txt", "keys.txt is not a Popkit replay");
    checkRefused(scratch, "--headless --replay r --seed 4", "recorded with another --seed");
    checkRefused(scratch, "--headless --replay r --record ./r", "both name");
    checkRefused(scratch, "--headless --record r --state no/s.json", "cannot write no/s.json");
    checkRefused(scratch, "--headless --screenshot .", "it is a folder");
    CHECK(scratch.read("r") == recording);
}

POP_TEST(CommandLine, aReplayThatDivergesGivesStatus1AndTheTick) {
    const Scratch scratch;
    const std::string path = scratch.path("r");
    const pop::LogCapture log;
    const std::array record = {"drifter", "--headless", "--ticks", "20", "--record", path.c_str()};
    const std::array replay = {"drifter", "--headless", "--replay", path.c_str()};
    CHECK_EQUAL(0, pop::run<Drifter>(record.size(), record.data()));
    CHECK_EQUAL(1, pop::run<Drifter>(replay.size(), replay.data()));
    CHECK_CONTAINS(log.text(), "The replay diverged at tick 6");
}

POP_TEST(CommandLine, aRunThatFailsGivesStatus1AndItsReplayFailsAlike) {
    struct Faulty : pop::EmptyGame {
        void adjustGameParameters() override { ASSERT(GetTickCount() < 50); }
    };
    const Scratch scratch;
    const std::string path = scratch.path("r");
    const pop::LogCapture log;
    const std::array record = {"faulty", "--headless", "--ticks", "20", "--record", path.c_str()};
    const std::array replay = {"faulty", "--headless", "--replay", path.c_str()};
    CHECK_EQUAL(1, pop::run<Faulty>(record.size(), record.data()));
    CHECK_EQUAL(1, pop::run<Faulty>(replay.size(), replay.data()));
    CHECK_CONTAINS(log.lines().at(0), "error: tick 3: ");
    CHECK_EQUAL(log.lines().at(0), log.lines().at(1));
}

POP_TEST(CommandLine, saysWhatToTryWithNoDisplayOrNoOpenGL) {
    const Scratch scratch;
    const Outcome blind = scratch.shell("\"$POP\" --ticks 1");
    CHECK_CONTAINS(blind.errors, "There is no display");
    const Outcome unable = scratch.shell("SDL_VIDEODRIVER=dummy \"$POP\" --ticks 1");
    CHECK_CONTAINS(unable.errors, "Could not get an OpenGL 3.3 context");
    CHECK_CONTAINS(unable.errors, "LIBGL_ALWAYS_SOFTWARE=1");
    CHECK(blind.status == 1 && unable.status == 1);
}

POP_TEST(CommandLine, aBadFileThatATickMeetsGivesStatus2) {
    const test::Scratch scratch;
    const pop::Launch launch{.name = "spacewar"};
    pop::Input input;
    input.commands = {{pop::Command::Kind::load, 0, 0, "not a save"}};
    pop::ReplayWriter(scratch.path("r"), launch)
        .addTick(input, pop::Fingerprint::of(CPopDoc(pop::makeGame<cGameSpacewar>, launch)));
    const test::Outcome outcome = scratch.pop("--headless --replay r");
    CHECK_CONTAINS(outcome.errors, "is not a Popkit save");
    CHECK_EQUAL(2, outcome.status);
}
