// Running one test, in this process or in one of its own.
#pragma once

#include "framework/app/internal/tooloptions.h"
#include "framework/testing/internal/result.h"

#include <cppunit/Test.h>

namespace pop {

TestResult runHere(CppUnit::Test& test);

struct TestProgress;

/// Where a process cannot be copied, the program is run again with `--child`, and these arguments:
/// the test's name, the name of the memory for its progress, and the stem of any evidence to make.
[[noreturn]] void runAsChildTest(CppUnit::Test& test, const std::vector<std::string>& arguments);

/// A test that is running in a process of its own. Any number may run at once.
class IsolatedTest {
public:
    /// It starts the test. Both arguments must outlive it.
    IsolatedTest(CppUnit::Test& test, const Isolation& isolation);

    /// Waits at most this long. Call it again until it gives the result.
    std::optional<TestResult> poll(int milliseconds);

private:
    /// With a stem, the child makes the evidence.
    void startChild(const Limits& limits, const std::string& evidenceStem);
    std::string describeEvidence(bool hasPicture) const;

    CppUnit::Test& _test;
    const Isolation& _isolation;
    std::string _evidenceStem; ///< the picture's and the replay's path, less the extension
    std::string _progressName;
    std::shared_ptr<TestProgress> _progress;
    std::optional<ChildProcess> _child;
    std::optional<TestResult> _result; ///< once it is set, the child is making the evidence
};

/// As in reports and filters: Suite::test, whether or not its fixture is in an unnamed namespace.
std::string nameOf(const CppUnit::Test& test);

} // namespace pop
