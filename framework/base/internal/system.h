// The calls that standard C++ lacks. They are all in system.cpp, so a port has one file to change.
#pragma once

#include <cstdio>
#include <string>

namespace pop::system {

/// Waits for some of standard input, and returns it. It is empty at the end.
std::string readStandardInput();

/// Gives a stream that only the caller has, to what was standard output. From then on, whatever
/// anyone else prints goes to standard error.
std::FILE* takeOverStandardOutput();

} // namespace pop::system
