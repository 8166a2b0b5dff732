#pragma once

namespace pop {

/// Runs the tests in CppUnit's registry whose names contain any of the arguments, or all of them if
/// there are none. Its last line is "N passed, N failed". It returns 0 only if some ran and all
/// passed.
int runTests(int argc, const char* const* argv);

} // namespace pop
