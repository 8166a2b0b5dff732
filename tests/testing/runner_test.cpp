#include "tests/support/support.h"

#include "framework/document/internal/replays/replay.h"
#include "framework/media/imagefile.h"
#include "framework/testing/internal/result.h"

#include <nlohmann/json.hpp>
#include <regex>

namespace {

test::Outcome runAccidents(const test::Scratch& scratch, const std::string& flags) {
    return scratch.shell("\"$BUILD/bin/accidents\" " + flags);
}

} // namespace

POP_TEST(Runner, eachAccidentCostsOnlyItsOwnPointsAndIsNamed) {
    const test::Scratch scratch;
    const test::Outcome outcome = runAccidents(
        scratch, "--timeout 2 --memory 200 --no-evidence --gradescope g.json --junit j.xml");
    CHECK_EQUAL(1, outcome.status);
    CHECK(outcome.out.ends_with("Score: 0.5 of 16.5\n1 passed, 6 failed\n") &&
          outcome.out.size() < 100'000);
    CHECK(outcome.out.find("unseen") == std::string::npos);

    const nlohmann::json tests = nlohmann::json::parse(scratch.read("g.json"))["tests"];
    std::size_t index = 0;
    for (const auto& [points, words] : {std::pair(3, "It crashed"),
                                        {5, "ran out of memory"},
                                        {4, "timed out after 2 seconds"},
                                        {1, "called exit(0)"},
                                        {1, "setListener"},
                                        {2, "Expected: 99"}}) {
        CHECK(tests[index]["score"] == 0 && tests[index]["max_score"] == points);
        CHECK_CONTAINS(tests[index++]["output"].get<std::string>(), words);
    }
    CHECK_CONTAINS(tests[0]["output"].get<std::string>(), "at tick 7");
    CHECK_CONTAINS(tests[5]["output"].get<std::string>(), "at tick 25");
    CHECK(tests[6]["name"] == "OldStyle::passes" && tests[6]["score"] == 0.5);

    CHECK_CONTAINS(scratch.read("j.xml"), R"(tests="7" failures="2" errors="4")");
    CHECK_CONTAINS(scratch.read("j.xml"), "&#60;b&#62;&#38;&#34;\xEF\xBF\xBD]]&#62;");
}

POP_TEST(Runner, severalJobsGiveTheSameReportAsOne) {
    const test::Scratch scratch;
    const auto reportWith = [&](const std::string& jobs) {
        return runAccidents(scratch,
                            "--timeout 2 --memory 200 crash thrown wrong passes --jobs " + jobs)
            .out;
    };
    const std::string alone = reportWith("1");
    CHECK_CONTAINS(alone, "1 passed, 3 failed");
    CHECK_CONTAINS(alone, "Picture:   failed-tests/Accident__wrong.png");
    // A sanitizer's report of the crash holds addresses and a process id.
    const auto verdicts = [](const std::string& report) {
        return std::regex_replace(report, std::regex("    It printed:\n(    .*\n)*"), "");
    };
    CHECK_EQUAL(verdicts(alone), verdicts(reportWith("3")));
    CHECK_EQUAL(2, runAccidents(scratch, "--jobs 0").status);
}

POP_TEST(Runner, aWarningIsShownOnceThoughItsTestPasses) {
    const test::Scratch scratch;
    const test::Outcome outcome = runAccidents(scratch, "passes");
    CHECK_EQUAL(0, outcome.status);
    CHECK_CONTAINS(outcome.out, "passed:\n    OldStyle::passes: cController has no key 999");
    CHECK_EQUAL("1 passed, 0 failed\n", runAccidents(scratch, "passes --quiet").out);

    pop::TestResults results = {
        {.name = "a", .passed = true, .output = "a warning: no\nwarning: tick 3: Look.\n"},
        {.name = "b", .passed = true, .output = "warning: tick 9: Look.\nwarning: Listen.\n"},
        {.name = "c", .passed = true, .output = "warning: Secret.\n", .hidden = true},
        {.name = "d", .passed = false, .output = "warning: Shown with its failure.\n"}};
    CHECK_EQUAL("Warnings from tests that passed:\n    a: Look.\n    b: Listen.\n",
                pop::describeWarnings(results));
    results.erase(results.begin(), results.begin() + 2);
    CHECK_EQUAL("", pop::describeWarnings(results));
}

POP_TEST(Runner, twoJobsRunAtTheSameTime) {
    const test::Scratch scratch;
    CHECK_CONTAINS(scratch.shell("\"$BUILD/bin/rendezvous\" --jobs 2 --timeout 60").out,
                   "2 passed, 0 failed");
}

POP_TEST(Runner, aFailedPlayLeavesAPictureAndAReplayUpToItsLastTick) {
    const test::Scratch scratch;
    const test::Outcome outcome = runAccidents(scratch, "wrong crash");
    CHECK_CONTAINS(outcome.out, "accidents --watch Accident::wrong\n");
    CHECK_CONTAINS(outcome.out, "Picture:   failed-tests/Accident__crash.png");
    CHECK_EQUAL(800, pop::readImage(scratch.path("failed-tests/Accident__wrong.png")).width);

    const pop::LogCapture log;
    const std::string path = scratch.path("failed-tests/Accident__wrong.replay");
    const std::array flags = {"game", "--headless", "--replay", path.c_str()};
    CHECK_EQUAL(0, pop::run(flags.size(), flags.data(), {{"other", pop::makeGame<cGame>}}));
    CHECK_CONTAINS(log.text(), "verified: 25 ticks");
    const pop::ReplayReader fatal(scratch.read("failed-tests/Accident__crash.replay"), "r");
    CHECK(fatal.tickCount() == 7 && !fatal.last());
}

POP_TEST(Runner, aTestThatPassesLosesTheEvidenceOfItsEarlierFailure) {
    const test::Scratch scratch;
    runAccidents(scratch, "wrong");
    const auto exists = [&](const std::string& name) {
        return std::filesystem::exists(scratch.path("failed-tests/" + name));
    };
    for (const std::string extension : {".png", ".replay"})
        std::filesystem::copy_file(scratch.path("failed-tests/Accident__wrong" + extension),
                                   scratch.path("failed-tests/OldStyle__passes" + extension));
    runAccidents(scratch, "passes");
    CHECK(!exists("OldStyle__passes.png") && !exists("OldStyle__passes.replay"));
    CHECK(exists("Accident__wrong.png") && exists("Accident__wrong.replay"));
}

POP_TEST(Runner, filtersListsAndRunsInOneProcess) {
    const test::Scratch scratch;
    CHECK_EQUAL("Accident::greed\nAccident::thrown\n",
                runAccidents(scratch, "--list --skip wrong --skip crash gree thr wrong").out);
    CHECK_EQUAL(0, runAccidents(scratch, "passes").status);
    CHECK_CONTAINS(runAccidents(scratch, "passes --one-process").out, "unseen\nok");
    for (const char* usage : {"--timeout -1", "--jnuit x", "--junit no/folder.xml"})
        CHECK_EQUAL(2, runAccidents(scratch, usage).status);
}

POP_TEST(Runner, watchShowsTheTestInAWindowAndWaitsForAKey) {
    const test::Scratch scratch;
    scratch.write("watch.sh", R"("$BUILD/bin/accidents" --watch Accident::wrong &
        window=$(timeout 60 xdotool search --sync --name 'ended at tick 25') || kill $!
        xdotool windowfocus --sync "$window" key Return
        wait)");
    CHECK_CONTAINS(scratch.shell("\"$XVFB\" 800x700 sh watch.sh").out, "0 passed, 1 failed");
}
