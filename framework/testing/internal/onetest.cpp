#include "framework/testing/internal/onetest.h"

#include "framework/base/cstring.h"
#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/sanitizer.h"
#include "framework/base/internal/system/system.h"
#include "framework/session/crashcause.h"
#include "framework/testing/assertions.h"
#include "framework/testing/internal/evidence.h"

#include <cppunit/Exception.h>
#include <cppunit/TestFailure.h>
#include <cppunit/TestResult.h>
#include <cppunit/TestResultCollector.h>
#include <fmt/format.h>

#include <filesystem>
#include <random>

namespace pop {

/// The test writes this as it goes, so the runner has it however the test ends.
struct TestProgress {
    double points = 1;
    bool hidden = false;
    PlayCount plays;
    bool completed = false;
    bool passed = false;
    std::array<char, 16384> message{};
    FixedText crashReport; ///< it is empty unless the test has crashed
};

namespace {

TestProgress* runningTest = nullptr; ///< where POP_POINTS writes; null between tests

void runAndNote(CppUnit::Test& test, TestProgress& progress) {
    runningTest = &progress;
    const PlayCounter counter(progress.plays);
    CppUnit::TestResult result;
    CppUnit::TestResultCollector collector;
    result.addListener(&collector);
    test.run(&result);
    runningTest = nullptr;
    std::string message;
    for (const CppUnit::TestFailure* failure : collector.failures()) {
        const CppUnit::SourceLine where = failure->sourceLine();
        message += failure->thrownException()->what();
        if (!message.ends_with('\n')) message += '\n';
        if (where.isValid())
            message += fmt::format("at {}:{}\n", where.fileName(), where.lineNumber());
    }
    message.copy(progress.message.data(), progress.message.size() - 1);
    progress.passed = collector.wasSuccessful();
    progress.completed = true;
}

std::shared_ptr<TestProgress> sharedProgress(const std::string& name) {
    return std::static_pointer_cast<TestProgress>(sharedMemory(sizeof(TestProgress), name));
}

/// The report is left where the runner can read it after the test's process has died.
void reportCrashesTo(TestProgress& progress) {
    static FixedText* report = nullptr;
    report = &progress.crashReport;
    system::onCrash([](const system::Crash& crash) {
        report->add("It crashed with {}.\n", crash.signalName);
        addCauseOfCrash(*report, crash);
    });
}

// Recording every test would slow them all, so one that has failed is run again for its evidence,
// up to its last tick.
int runChildsPart(CppUnit::Test& test, TestProgress& progress, const std::string& evidenceStem) {
    if (evidenceStem.empty()) {
        reportCrashesTo(progress);
        runAndNote(test, progress);
        return progress.passed && hasLeaked() ? 1 : 0;
    }
    const EvidenceKeeper keeper(progress.plays, evidenceStem);
    CppUnit::TestResult ignored;
    test.run(&ignored);
    return 1;
}

const char* causeOfTimeOut(const ProcessResult& ending) {
    constexpr std::size_t greatDeal = 1'000'000; // bytes
    if (ending.bytesPrinted > greatDeal) return heavyPrinterSentence;
    return ending.stalled ? stalledSentence : "Look for a loop that never ends.";
}

std::string mishapOf(const ProcessResult& ending, const Limits& limits,
                     const TestProgress& progress) {
    switch (ending.how) {
    case ProcessResult::How::crashed:
        if (!progress.crashReport.view().empty()) return std::string(progress.crashReport.view());
        return "It crashed with " + describeSignal(ending.code) + ".\n";
    case ProcessResult::How::timedOut:
        return fmt::format("It timed out after {:g} seconds. {}\n",
                           ending.stalled ? limits.wallSeconds() : limits.seconds,
                           causeOfTimeOut(ending));
    case ProcessResult::How::outOfMemory:
        return fmt::format("It ran out of memory: the limit is {} MB. Look for something that "
                           "grows without end.\n",
                           limits.megabytes);
    case ProcessResult::How::exited: break;
    }
    if (ending.output.find("LeakSanitizer") != std::string::npos && progress.completed)
        return "It leaked memory.\n";
    if (ending.output.find("Sanitizer") != std::string::npos ||
        ending.output.find("runtime error:") != std::string::npos)
        if (!progress.completed) return "It crashed: a sanitizer stopped it.\n";
    return progress.completed
               ? ""
               : fmt::format("It called exit({}) before the test was over.\n", ending.code);
}

TestResult resultOf(const CppUnit::Test& test, TestProgress& progress, const std::string& mishap) {
    progress.message.back() = '\0';
    TestResult result{nameOf(test), progress.points, progress.passed && mishap.empty(),
                      progress.completed, progress.message.data() + mishap};
    result.hidden = progress.hidden;
    if (!result.passed && progress.plays.ticksBegun > 0)
        result.message += fmt::format("The game was at tick {}.\n", progress.plays.lastTick);
    return result;
}

} // namespace

void setTestPoints(double points) {
    if (!(points >= 0 && std::isfinite(points)))
        fail(fmt::format("POP_POINTS({}) needs a number that is 0 or more.", points));
    if (runningTest) runningTest->points = points;
}

void hideTest() {
    if (runningTest) runningTest->hidden = true;
}

TestResult runHere(CppUnit::Test& test) {
    TestProgress progress;
    runAndNote(test, progress);
    return resultOf(test, progress, "");
}

void runAsChildTest(CppUnit::Test& test, const std::vector<std::string>& arguments) {
    runAsChild([&] {
        return runChildsPart(test, *sharedProgress(arguments.at(1)),
                             arguments.size() > 2 ? arguments[2] : "");
    });
}

IsolatedTest::IsolatedTest(CppUnit::Test& test, const Isolation& isolation)
    : _test(test), _isolation(isolation),
      _evidenceStem(
          (std::filesystem::path(isolation.evidenceFolder) / plainName(nameOf(test))).string()),
      _progressName(
          fmt::format("popkit{:08x}{:08x}", std::random_device()(), std::random_device()())),
      _progress(sharedProgress(_progressName)) {
    new (_progress.get()) TestProgress;
    // An earlier run's evidence would show a failure that may have been mended since.
    std::error_code ignored;
    if (!isolation.evidenceFolder.empty())
        for (const char* extension : {".png", ".replay"})
            std::filesystem::remove(_evidenceStem + extension, ignored);
    startChild(isolation.limits, "");
}

std::optional<TestResult> IsolatedTest::poll(int milliseconds) {
    const std::optional<ProcessResult> ending = _child->poll(milliseconds);
    if (!ending) return std::nullopt;
    if (_result) {
        _result->message += describeEvidence(ending->succeeded());
        return _result;
    }
    _result = resultOf(_test, *_progress, mishapOf(*ending, _isolation.limits, *_progress));
    _result->output = ending->output;
    _result->seconds = ending->seconds;
    if (_result->passed || !_progress->plays.any || _isolation.evidenceFolder.empty())
        return _result;
    const double seconds = _isolation.limits.seconds;
    startChild({seconds > 0 ? 3 * seconds + 10 : 0, 0}, _evidenceStem);
    return std::nullopt;
}

void IsolatedTest::startChild(const Limits& limits, const std::string& evidenceStem) {
    if (canCopyProcess) {
        _child.emplace([&] { return runChildsPart(_test, *_progress, evidenceStem); }, limits);
        return;
    }
    std::vector<std::string> command = {system::programPath().string(), "--child", nameOf(_test),
                                        _progressName};
    if (!evidenceStem.empty()) command.push_back(evidenceStem);
    _child.emplace(command, limits, ".");
}

std::string IsolatedTest::describeEvidence(bool hasPicture) const {
    std::string text = fmt::format("Watch it:  {} --watch {}\n", shellWord(_isolation.program),
                                   shellWord(nameOf(_test)));
    if (hasPicture) text += fmt::format("Picture:   {}.png\n", _evidenceStem);
    std::error_code ignored;
    if (std::filesystem::exists(_evidenceStem + ".replay", ignored))
        text += fmt::format("Replay:    {}.replay (only the keys, without what the test set up)\n",
                            _evidenceStem);
    return text;
}

std::string nameOf(const CppUnit::Test& test) {
    CString name = test.getName();
    name.Replace("(anonymous namespace)::", "");
    return name.str();
}

} // namespace pop
