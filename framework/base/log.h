// Messages for the person at the terminal. They go to standard error.
#pragma once

#include "framework/base/cstring.h"

#include <string>
#include <vector>

namespace pop {

/// Prints one line to standard error.
void log(const std::string& line);

/// Prints a warning, with the current game's tick.
void warn(const std::string& sentence);

/// Returns true the first time that it is called with this topic in the current game.
bool isFirstWarning(const std::string& topic);

/// Prints a warning, unless the current game has had one on this topic.
inline void warnOnce(const std::string& topic, const std::string& sentence) {
    if (isFirstWarning(topic)) warn(sentence);
}

/// Turns off a warning about a likely mistake, for something that you do on purpose. The warning
/// tells you the topic to pass, as in `pop::onPurpose("cCritterGhost::update");`
void onPurpose(const std::string& topic);

/// While this object exists, the log's lines are collected in it and not printed. Use it to check
/// for warnings in a test.
class LogCapture {
public:
    LogCapture();
    ~LogCapture();
    LogCapture(const LogCapture&) = delete;
    LogCapture& operator=(const LogCapture&) = delete;

    /// The lines that have been collected, in the order that they were logged.
    const std::vector<std::string>& lines() const { return _lines; }
    /// All the lines, each followed by a newline.
    std::string text() const;

private:
    std::vector<std::string> _lines;
    std::vector<std::string>* _outerLines;
};

/// Logs a line that is formatted as by printf. Call it through TRACE.
template <class... Values> void trace(const char* pattern, const Values&... values) {
    CString line;
    line.Format(pattern, values...);
    line.TrimRight();
    log(line.str());
}

} // namespace pop

/// Prints a line to the log, formatted as by printf: `TRACE("speed %f", speed());`
#ifndef TRACE
#define TRACE(...) ::pop::trace(__VA_ARGS__)
#endif
