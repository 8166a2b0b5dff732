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

    /// What a report tells the user to type. One that is empty is not offered.
    static void setCommands(const std::string& replay, const std::string& resume, bool headless);

    /// For an exception that has just left the game: where it was, and how to see that again.
    static std::string forException();
    static void printHang(int seconds);
    /// For a program that is about to be ended by Ctrl+C.
    static void printStop();
};

} // namespace pop
