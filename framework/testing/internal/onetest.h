// Running one test, in this process or in one of its own.
#pragma once

#include "framework/base/internal/system/process.h"
#include "framework/testing/internal/result.h"

#include <cppunit/Test.h>

namespace pop {

TestResult runHere(CppUnit::Test& test);

struct Isolation {
    Limits limits{10, 1024};
    std::string evidenceFolder = "failed-tests"; ///< empty for no pictures or replays
    std::string program; ///< as it was typed, for the command that watches a test
};

struct TestProgress;

/// A test that is running in a process of its own. Any number may run at once.
class IsolatedTest {
public:
    /// It starts the test. Both arguments must outlive it.
    IsolatedTest(CppUnit::Test& test, const Isolation& isolation);

    /// Waits at most this long. Call it again until it gives the result.
    std::optional<TestResult> poll(int milliseconds);

private:
    void startEvidence();
    std::string describeEvidence(bool hasPicture) const;

    CppUnit::Test& _test;
    const Isolation& _isolation;
    std::string _evidenceStem; ///< the picture's and the replay's path, less the extension
    std::shared_ptr<TestProgress> _progress;
    std::optional<ChildProcess> _child;
    std::optional<TestResult> _result; ///< once it is set, the child is making the evidence
};

/// As in reports and filters: Suite::test, whether or not its fixture is in an unnamed namespace.
std::string nameOf(const CppUnit::Test& test);

} // namespace pop
