#pragma once

namespace pop {

/// Runs the tests in CppUnit's registry, as Popkit::test's own main does; `--help` lists its flags.
/// It returns 0 only if there were tests, and all of them passed, and 2 for bad usage.
int runTests(int argc, const char* const* argv);

} // namespace pop
