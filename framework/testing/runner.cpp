#include "framework/testing/runner.h"

#include "framework/base/internal/exitstatus.h"
#include "framework/base/internal/files.h"
#include "framework/testing/internal/evidence.h"
#include "framework/testing/internal/onetest.h"

#include <cppunit/TestComposite.h>
#include <cppunit/extensions/TestFactoryRegistry.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace pop {

namespace {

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
        fmt::print("{}Score: {:g} of {:g}\n", describeWarnings(results), scoreOf(results),
                   pointsOf(results));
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
