#include "framework/testing/runner.h"

#include "framework/app/internal/parseflags.h"
#include "framework/base/internal/exitstatus.h"
#include "framework/base/internal/files.h"
#include "framework/testing/internal/evidence.h"
#include "framework/testing/internal/onetest.h"

#include <CLI/CLI.hpp>
#include <cppunit/TestComposite.h>
#include <cppunit/extensions/TestFactoryRegistry.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace pop {

namespace {

struct RunnerOptions {
    std::vector<std::string> filters;
    std::vector<std::string> skipped;
    std::string junit;
    std::string gradescope;
    std::string watched;
    std::vector<std::string> child; ///< see runAsChildTest
    Isolation isolation;
    std::size_t jobs = 1;
    bool oneProcess = false;
    bool list = false;
    bool quiet = false;

    bool wants(const std::string& name) const {
        const auto isIn = [&](const std::string& part) {
            return name.find(part) != std::string::npos;
        };
        if (!watched.empty()) return name == watched;
        if (!child.empty()) return name == child.front();
        return (filters.empty() || std::any_of(filters.begin(), filters.end(), isIn)) &&
               std::none_of(skipped.begin(), skipped.end(), isIn);
    }
};

/// Nothing once it has answered --help.
std::optional<RunnerOptions> parseRunnerOptions(int argc, const char* const* argv) {
    RunnerOptions options;
    Isolation& isolation = options.isolation;
    isolation.program = argc > 0 ? argv[0] : "";
    CLI::App app(
        "Runs Popkit tests, each in its own process. The exit status is 0 only if all pass.");
    app.add_option("names,--filter", options.filters,
                   "Run only the tests with one of these in their name");
    app.add_option("--skip", options.skipped, "Leave out the tests with this in their name")
        ->allow_extra_args(false);
    app.add_flag("--list", options.list, "Print the tests' names");
    app.add_flag("--quiet", options.quiet, "Say nothing of a test that passes");
    app.add_option("--junit", options.junit, "Write a JUnit XML report to this file");
    app.add_option("--gradescope", options.gradescope,
                   "Write a Gradescope JSON report to this file");
    app.add_option("--timeout", isolation.limits.seconds, "Seconds for each test; 0 is no limit")
        ->capture_default_str()
        ->check(CLI::Range(0.0, 1e6));
    app.add_option("--memory", isolation.limits.megabytes, "Megabytes for each test; 0 is no limit")
        ->capture_default_str()
        ->check(CLI::Range(0, 1000000));
    app.add_option("-j,--jobs", options.jobs, "How many tests to run at once")
        ->capture_default_str()
        ->check(CLI::Range(1, 256));
    app.add_option("--evidence", isolation.evidenceFolder,
                   "The folder for failed tests' pictures and replays")
        ->capture_default_str();
    app.add_flag_callback(
        "--no-evidence", [&] { isolation.evidenceFolder.clear(); }, "Leave no pictures or replays");
    app.add_flag("--one-process", options.oneProcess,
                 "Run in this process, with no limits, as for a debugger");
    app.add_option("--watch", options.watched,
                   "Run the test of this name, and show its game in a window");

    app.add_option("--child", options.child)->expected(2, 3)->group("");

    if (!parseFlags(app, argc, argv)) return std::nullopt;
    for (const std::string& report : {options.junit, options.gradescope})
        if (!report.empty()) checkWritable(report);
    return options;
}

void collectTests(CppUnit::Test& test, std::vector<CppUnit::Test*>& found) {
    if (!dynamic_cast<CppUnit::TestComposite*>(&test)) return found.push_back(&test);
    for (int index = 0; index < test.getChildTestCount(); ++index)
        collectTests(*test.getChildTestAt(index), found);
}

/// `report` is given each result in the tests' order, whichever ends first.
void runIsolated(const std::vector<CppUnit::Test*>& tests, const RunnerOptions& options,
                 const std::function<void(const TestResult&)>& report) {
    std::map<std::size_t, IsolatedTest> running;
    std::map<std::size_t, TestResult> ended;
    for (std::size_t started = 0, reported = 0; reported < tests.size();) {
        for (; started < tests.size() && running.size() < options.jobs; ++started)
            running.try_emplace(started, *tests[started], options.isolation);
        const int milliseconds = std::max(1, 10 / static_cast<int>(running.size()));
        for (auto& [index, test] : running)
            if (std::optional<TestResult> result = test.poll(milliseconds))
                ended[index] = std::move(*result);
        std::erase_if(running, [&](const auto& entry) { return ended.contains(entry.first); });
        while (ended.contains(reported)) report(ended.extract(reported++).mapped());
    }
}

int runAll(const RunnerOptions& options) {
    const std::unique_ptr<CppUnit::Test> all(
        CppUnit::TestFactoryRegistry::getRegistry().makeTest());
    std::vector<CppUnit::Test*> tests;
    collectTests(*all, tests);
    std::erase_if(tests, [&](const CppUnit::Test* test) { return !options.wants(nameOf(*test)); });
    // The registry's own order depends on addresses.
    std::stable_sort(tests.begin(), tests.end(),
                     [](const auto* a, const auto* b) { return nameOf(*a) < nameOf(*b); });
    if (!options.child.empty() && !tests.empty()) runAsChildTest(*tests.front(), options.child);
    if (options.list) {
        for (const CppUnit::Test* test : tests) fmt::print("{}\n", nameOf(*test));
        return 0;
    }

    const auto watcher =
        options.watched.empty() || tests.empty() ? nullptr : std::make_unique<PlayWatcher>();
    TestResults results;
    const auto report = [&](const TestResult& result) {
        results.push_back(result);
        if (!result.passed || !options.quiet) fmt::print("{}", describe(result));
        std::fflush(stdout);
    };
    if (options.oneProcess || watcher)
        for (CppUnit::Test* test : tests) report(runHere(*test));
    else
        runIsolated(tests, options, report);
    if (!options.junit.empty()) writeFile(options.junit, junitReport(results));
    if (!options.gradescope.empty()) writeFile(options.gradescope, gradescopeReport(results));

    const std::size_t passed = std::count_if(
        results.begin(), results.end(), [](const TestResult& result) { return result.passed; });
    if (tests.empty())
        fmt::print("No test was found.\n");
    else if (!options.quiet)
        fmt::print("Score: {:g} of {:g}\n", scoreOf(results), pointsOf(results));
    fmt::print("{} passed, {} failed\n", passed, results.size() - passed);
    return passed > 0 && passed == results.size() ? 0 : 1;
}

} // namespace

int runTests(int argc, const char* const* argv) {
    return exitStatusOf([&] {
        const std::optional<RunnerOptions> options = parseRunnerOptions(argc, argv);
        return options ? runAll(*options) : 0;
    });
}

} // namespace pop
