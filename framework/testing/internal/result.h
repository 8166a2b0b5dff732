// How one test went, and the reports that are made from a list of those.
#pragma once

#include <string>
#include <vector>

namespace pop {

struct TestResult {
    std::string name;
    double points = 1;
    bool passed = false;
    bool completed = false; ///< it came to a verdict, and did not crash, hang or run out of memory
    std::string message = {}; ///< why it failed
    std::string output = {};
    double seconds = 0;

    double score() const { return passed ? points : 0; }
};

using TestResults = std::vector<TestResult>;

double scoreOf(const TestResults& results);
double pointsOf(const TestResults& results);
/// For a person: one line, and under it, why it failed.
std::string describe(const TestResult& result);
std::string junitReport(const TestResults& results);
std::string gradescopeReport(const TestResults& results);
/// Without control characters, and with any bytes that are not UTF-8 replaced.
std::string plainText(const std::string& text);

} // namespace pop
