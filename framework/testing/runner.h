#pragma once

namespace pop {

/// Runs the tests in CppUnit's registry, as Popkit::test's own main does; `--help` lists its flags.
/// It returns 0 if there were tests and all passed, 2 for a bad command line, and otherwise 1.
int runTests(int argc, const char* const* argv);

} // namespace pop
