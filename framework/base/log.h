// Messages for the person at the terminal. They go to standard error.
#pragma once

#include "framework/base/cstring.h"

#include <string>
#include <vector>

namespace pop {

/// Prints one line.
void log(const std::string& line);

/// Prints a warning, with the current game's tick.
void warn(const std::string& sentence);

/// True the first time that the current game is asked about this topic.
bool isFirstWarning(const std::string& topic);

/// Prints a warning, unless the current game has had one on this topic.
inline void warnOnce(const std::string& topic, const std::string& sentence) {
    if (isFirstWarning(topic)) warn(sentence);
}

/// Says that something which looks like a mistake is meant, so that the program is never warned of
/// it. The warning gives the topic to pass, as in `pop::onPurpose("cCritterGhost::update");`
void onPurpose(const std::string& topic);

/// Collects the log's lines while it lives, instead of printing them. For tests.
class LogCapture {
public:
    LogCapture();
    ~LogCapture();
    LogCapture(const LogCapture&) = delete;
    LogCapture& operator=(const LogCapture&) = delete;

    /// In the order that they were logged.
    const std::vector<std::string>& lines() const { return _lines; }
    /// All the lines, each followed by a newline.
    std::string text() const;

private:
    std::vector<std::string> _lines;
    std::vector<std::string>* _outerLines;
};

/// Behind TRACE.
template <class... Values> void trace(const char* pattern, const Values&... values) {
    CString line;
    line.Format(pattern, values...);
    line.TrimRight();
    log(line.str());
}

} // namespace pop

/// Logs a line, written as for printf.
#ifndef TRACE
#define TRACE(...) ::pop::trace(__VA_ARGS__)
#endif
