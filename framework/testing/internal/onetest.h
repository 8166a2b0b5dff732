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

TestResult runIsolated(CppUnit::Test& test, const Isolation& isolation);

/// As in reports and filters: Suite::test, whether or not its fixture is in an unnamed namespace.
std::string nameOf(const CppUnit::Test& test);

} // namespace pop
