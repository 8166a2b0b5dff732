// The calls that standard C++ lacks. They are all in system.cpp, so a port has one file to change.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace pop::system {

/// Waits for some of standard input, and returns it. It is empty at the end.
std::string readStandardInput();

/// Gives a stream that only the caller has, to what was standard output. From then on, whatever
/// anyone else prints goes to standard error.
std::FILE* takeOverStandardOutput();

/// Until this is called with null, a crash calls `report` with the signal's name, and the program
/// then dies as it would have. `report` may not allocate.
void onCrash(void (*report)(const char* signalName));
/// It is safe to call in a crash.
void writeStandardError(std::string_view text);

/// Asks for this memory to be kept in large pages, which are quicker to reach at random.
void adviseLargePages(void* start, std::size_t bytes);

} // namespace pop::system
