#include "framework/testing/internal/onetest.h"

#include "framework/base/cstring.h"
#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/sanitizer.h"
#include "framework/testing/assertions.h"
#include "framework/testing/internal/evidence.h"

#include <cppunit/Exception.h>
#include <cppunit/TestFailure.h>
#include <cppunit/TestResult.h>
#include <cppunit/TestResultCollector.h>
#include <fmt/core.h>

#include <filesystem>

namespace pop {

namespace {

/// The test writes this as it goes, so the runner has it however the test ends.
struct Progress {
    double points = 1;
    PlayCount plays;
    bool completed = false;
    bool passed = false;
    std::array<char, 16384> message{};
};

Progress& progress() {
    static auto* const shared = new (sharedMemory(sizeof(Progress))) Progress;
    return *shared;
}

void runAndNote(CppUnit::Test& test) {
    const PlayCounter counter(progress().plays);
    CppUnit::TestResult result;
    CppUnit::TestResultCollector collector;
    result.addListener(&collector);
    test.run(&result);
    std::string message;
    for (const CppUnit::TestFailure* failure : collector.failures()) {
        const CppUnit::SourceLine where = failure->sourceLine();
        message += failure->thrownException()->what();
        if (!message.ends_with('\n')) message += '\n';
        if (where.isValid())
            message += fmt::format("at {}:{}\n", where.fileName(), where.lineNumber());
    }
    message.copy(progress().message.data(), progress().message.size() - 1);
    progress().passed = collector.wasSuccessful();
    progress().completed = true;
}

std::string mishapOf(const Ending& ending, const Limits& limits) {
    switch (ending.how) {
    case Ending::How::crashed: return "It crashed with " + describeSignal(ending.code) + ".\n";
    case Ending::How::timedOut:
        return fmt::format("It timed out after {:g} seconds. Look for a loop that never ends.\n",
                           limits.seconds);
    case Ending::How::outOfMemory:
        return fmt::format("It ran out of memory: the limit is {} MB. Look for something that "
                           "grows without end.\n",
                           limits.megabytes);
    case Ending::How::exited: break;
    }
    if (ending.output.find("LeakSanitizer") != std::string::npos && progress().completed)
        return "It leaked memory.\n";
    if (ending.output.find("Sanitizer") != std::string::npos ||
        ending.output.find("runtime error:") != std::string::npos)
        if (!progress().completed) return "It crashed: a sanitizer stopped it.\n";
    return progress().completed
               ? ""
               : fmt::format("It called exit({}) before the test was over.\n", ending.code);
}

TestResult resultOf(const CppUnit::Test& test, const std::string& mishap) {
    progress().message.back() = '\0';
    TestResult result{nameOf(test), progress().points, progress().passed && mishap.empty(),
                      progress().completed, progress().message.data() + mishap};
    if (!result.passed && progress().plays.ticksBegun > 0)
        result.message += fmt::format("The game was at tick {}.\n", progress().plays.lastTick);
    return result;
}

// Recording every test would slow them all, so one that has failed is run again, up to its last
// tick.
std::string leaveEvidence(CppUnit::Test& test, const Isolation& isolation) {
    const std::string name = plainName(nameOf(test));
    const std::string stem = (std::filesystem::path(isolation.evidenceFolder) / name).string();
    const PlayCount stopAt = progress().plays;
    const Ending ending = runChild(
        [&] {
            const EvidenceKeeper keeper(stopAt, stem);
            CppUnit::TestResult ignored;
            test.run(&ignored);
            return 1;
        },
        {isolation.limits.seconds > 0 ? 3 * isolation.limits.seconds + 10 : 0, 0});

    std::string text = fmt::format("Watch it:  {} --watch {}\n", shellWord(isolation.program),
                                   shellWord(nameOf(test)));
    std::error_code ignored;
    if (ending.succeeded()) text += fmt::format("Picture:   {}.png\n", stem);
    if (std::filesystem::exists(stem + ".replay", ignored))
        text += fmt::format("Replay:    {}.replay, for the game's own --replay\n", stem);
    return text;
}

} // namespace

void setTestPoints(double points) {
    if (!(points >= 0 && std::isfinite(points)))
        fail(fmt::format("POP_POINTS({}) needs a number that is 0 or more.", points));
    progress().points = points;
}

TestResult runHere(CppUnit::Test& test) {
    progress() = {};
    runAndNote(test);
    return resultOf(test, "");
}

TestResult runIsolated(CppUnit::Test& test, const Isolation& isolation) {
    progress() = {};
    const Ending ending = runChild(
        [&] {
            runAndNote(test);
            return progress().passed && hasLeaked() ? 1 : 0;
        },
        isolation.limits);
    TestResult result = resultOf(test, mishapOf(ending, isolation.limits));
    result.output = ending.output;
    result.seconds = ending.seconds;
    if (!result.passed && progress().plays.any && !isolation.evidenceFolder.empty())
        result.message += leaveEvidence(test, isolation);
    return result;
}

std::string nameOf(const CppUnit::Test& test) {
    CString name = test.getName();
    name.Replace("(anonymous namespace)::", "");
    return name.str();
}

} // namespace pop
