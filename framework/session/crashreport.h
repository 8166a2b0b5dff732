// Saying where a game was when it went wrong, and how to see that again.
#pragma once

#include <string>

namespace pop {

/// While this lives, a fatal signal prints a report before it ends the program.
class CrashReport {
public:
    CrashReport();
    ~CrashReport();
    CrashReport(const CrashReport&) = delete;
    CrashReport& operator=(const CrashReport&) = delete;

    /// An empty one says that the run is not being recorded.
    static void setReplayCommand(const std::string& command);
    /// The same report, for an exception that has just left a tick.
    static std::string forException();
};

} // namespace pop
