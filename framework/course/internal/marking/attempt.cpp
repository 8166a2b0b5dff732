#include "framework/course/internal/marking/attempt.h"

#include "framework/base/internal/files.h"
#include "framework/course/internal/marking/building.h"

#include <algorithm>
#include <fmt/format.h>

namespace pop {

namespace fs = std::filesystem;

namespace {

std::vector<std::string> testCommand(const Room& room, const Limits& limits,
                                     const std::vector<std::string>& more) {
    std::vector<std::string> command = {testProgramIn(room), "--timeout",
                                        fmt::format("{}", limits.seconds), "--memory",
                                        std::to_string(limits.megabytes)};
    command.insert(command.end(), more.begin(), more.end());
    return command;
}

/// The names and the points are the solution's, since a submission may crash before it says them.
TestResults markedAgainst(TestResults scheme, const TestResults& results) {
    for (TestResult& test : scheme) {
        test.passed = false;
        test.message = "It did not run.\n";
        for (const TestResult& result : results) {
            if (result.name != test.name) continue;
            test.passed = result.passed;
            test.message = result.message;
            if (!result.passed) break; // a test of the student's own may have the same name
        }
    }
    return scheme;
}

/// A mark is in doubt if the machine, or mere printing, may have cost it.
void doubtMishaps(Outcome& outcome) {
    for (const auto& [sign, doubt] :
         {std::pair(stalledSentence,
                    "was stopped by the clock while it used little processor time"),
          {heavyPrinterSentence, "ran out of time while it printed a great deal"},
          {"the signal Killed", "was killed from outside, perhaps for want of memory"}})
        for (const TestResult& test : outcome.tests)
            if (!test.passed && test.message.find(sign) != std::string::npos) {
                outcome.doubts.push_back(test.name + " " + doubt + ".");
                break;
            }
}

void takePicture(const Bench& bench, const Room& room, const fs::path& picture, Outcome& outcome) {
    const auto shown =
        std::find_if(outcome.tests.begin(), outcome.tests.end(), [](const TestResult& test) {
            return !test.passed && !test.hidden &&
                   test.message.find("The game was at tick") != std::string::npos &&
                   test.message.find("timed out") == std::string::npos;
        });
    if (shown == outcome.tests.end() || !bench.takesPictures) return;
    room.runProgram(
        testCommand(room, bench.limits, {"--evidence", room.safeFolder().string(), shown->name}),
        {4 * bench.limits.seconds + 30, 0});
    const fs::path taken = room.safeFolder() / (plainName(shown->name) + ".png");
    if (!fs::is_regular_file(fs::symlink_status(taken))) return;
    fs::copy_file(taken, picture, fs::copy_options::overwrite_existing);
    outcome.picturedTest = shown->name;
}

void noteFailureToRun(const ProcessResult& ran, bool begunTests, Outcome& outcome) {
    const std::string what = ran.how == ProcessResult::How::timedOut ? "timed out"
                             : ran.how == ProcessResult::How::crashed
                                 ? "crashed with " + describeSignal(ran.code)
                                 : "ended";
    outcome.status = "did not run";
    outcome.detail = begunTests ? "The program " + what + ", and left no results.\n" + ran.output
                                : "Before any test, the program " + what +
                                      ". Look at your static and global objects.\n" + ran.output;
    if (begunTests || ran.stalled) outcome.doubts.emplace_back("The tests left no results.");
}

} // namespace

Outcome attemptAnswer(const Bench& bench, const Answer& answer, const TestResults& scheme,
                      const fs::path& picture) {
    constexpr std::size_t mostTests = 1000;
    const Room room(bench.scratch);
    Outcome outcome{.tests = markedAgainst(scheme, {})};
    if (!buildAnswer(bench.assignment, answer, bench.toolchain, room, outcome)) {
        bench.toolchain.verify(bench.scratch);
        outcome.status = "did not compile";
        return outcome;
    }
    outcome.detail.clear();
    outcome.doubts.clear();

    // This first run is for a static object that hangs, which no test's limit would stop.
    ProcessResult ran = room.runProgram({testProgramIn(room), "--list"}, bench.limits);
    const bool lists = ran.succeeded() && !ran.output.empty();
    const std::string report = (room.safeFolder() / "results.json").string();
    std::vector<std::string> command =
        testCommand(room, bench.limits, {"--no-evidence", "--quiet", "--gradescope", report});
    for (const TestResult& test : scheme) command.push_back(test.name);
    const auto count = static_cast<double>(scheme.empty() ? mostTests : scheme.size());
    if (lists) ran = room.runProgram(command, {(bench.limits.wallSeconds() + 1) * (count + 1), 0});
    const std::optional<TestResults> results = lists ? readTestReport(report) : std::nullopt;
    if (!results) {
        bench.toolchain.verify(bench.scratch);
        noteFailureToRun(ran, lists, outcome);
        return outcome;
    }
    outcome.tests = scheme.empty() ? *results : markedAgainst(scheme, *results);
    doubtMishaps(outcome);
    takePicture(bench, room, picture, outcome);
    return outcome;
}

} // namespace pop
