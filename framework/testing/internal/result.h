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
    bool hidden = false; ///< it has POP_HIDDEN()

    double score() const { return passed ? points : 0; }
};

// A message that has one of these may be no fault of the answer's.
inline constexpr const char* stalledSentence =
    "It used little processor time, so it was waiting for something, or the machine is overloaded.";
inline constexpr const char* heavyPrinterSentence =
    "It printed so much that this may be what took the time. Take out the printing.";

using TestResults = std::vector<TestResult>;

double scoreOf(const TestResults& results);
double pointsOf(const TestResults& results);
/// For a person: one line, and under it, why it failed, hidden or not.
std::string describe(const TestResult& result);
/// Popkit's warnings from the tests that passed, each once, under a heading. It is empty if there
/// were none. Hidden tests are left out, since a warning may give away their input.
std::string describeWarnings(const TestResults& results);
std::string junitReport(const TestResults& results);
std::string gradescopeReport(const TestResults& results, const std::string& remarks = "");
/// Without control characters, and with any bytes that are not UTF-8 replaced.
std::string plainText(const std::string& text);
/// The same, and escaped so that it is only text in XML or HTML, even inside an attribute.
std::string markupText(const std::string& text);

} // namespace pop
