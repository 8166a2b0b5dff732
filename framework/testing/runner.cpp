#include "framework/testing/runner.h"

#include <algorithm>
#include <cppunit/Exception.h>
#include <cppunit/Test.h>
#include <cppunit/TestComposite.h>
#include <cppunit/TestFailure.h>
#include <cppunit/TestResult.h>
#include <cppunit/TestResultCollector.h>
#include <cppunit/extensions/TestFactoryRegistry.h>
#include <cstdio>
#include <fmt/core.h>
#include <memory>
#include <vector>

namespace pop {

namespace {

void collectTests(CppUnit::Test& test, std::vector<CppUnit::Test*>& found) {
    if (!dynamic_cast<CppUnit::TestComposite*>(&test)) return found.push_back(&test);
    for (int index = 0; index < test.getChildTestCount(); ++index)
        collectTests(*test.getChildTestAt(index), found);
}

bool runAndReport(CppUnit::Test& test) {
    CppUnit::TestResult result;
    CppUnit::TestResultCollector collector;
    result.addListener(&collector);
    test.run(&result);
    for (const CppUnit::TestFailure* failure : collector.failures()) {
        const CppUnit::SourceLine where = failure->sourceLine();
        fmt::print("FAILED {}\n", test.getName());
        if (where.isValid()) fmt::print("  {}:{}\n", where.fileName(), where.lineNumber());
        fmt::print("  {}\n", failure->thrownException()->what());
    }
    std::fflush(stdout);
    return collector.wasSuccessful();
}

} // namespace

int runTests(int argc, const char* const* argv) {
    const std::vector<std::string> filters(argv + std::min(argc, 1), argv + argc);
    for (const std::string& filter : filters) {
        if (!filter.starts_with('-')) continue;
        fmt::print(stderr, "Unknown option {}. Give parts of test names, or nothing.\n", filter);
        return 2;
    }
    const std::unique_ptr<CppUnit::Test> all(
        CppUnit::TestFactoryRegistry::getRegistry().makeTest());
    std::vector<CppUnit::Test*> tests;
    collectTests(*all, tests);
    std::erase_if(tests, [&](const CppUnit::Test* test) {
        return !filters.empty() &&
               std::none_of(filters.begin(), filters.end(), [&](const auto& filter) {
                   return test->getName().find(filter) != std::string::npos;
               });
    });
    // The registry's own order depends on addresses.
    std::stable_sort(tests.begin(), tests.end(),
                     [](const auto* a, const auto* b) { return a->getName() < b->getName(); });

    std::size_t passed = 0;
    for (CppUnit::Test* test : tests) passed += runAndReport(*test) ? 1 : 0;
    if (tests.empty()) fmt::print("No test was found.\n");
    fmt::print("{} passed, {} failed\n", passed, tests.size() - passed);
    return passed > 0 && passed == tests.size() ? 0 : 1;
}

} // namespace pop
