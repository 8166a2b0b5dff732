#include "framework/base/log.h"

#include "framework/base/internal/context.h"

#include <cstdio>
#include <utility>

namespace pop {

namespace {
std::vector<std::string>* capturedLines = nullptr;
}

void log(const std::string& line) {
    if (capturedLines)
        capturedLines->push_back(line);
    else
        std::fprintf(stderr, "%s\n", line.c_str());
}

void warn(const std::string& sentence) {
    log("warning: " + Context::current().stamped(sentence));
}

bool isFirstWarning(const std::string& topic) {
    return Context::current().firstMentionOf(topic);
}

LogCapture::LogCapture() : _outerLines(std::exchange(capturedLines, &_lines)) {}

LogCapture::~LogCapture() {
    capturedLines = _outerLines;
}

std::string LogCapture::text() const {
    std::string text;
    for (const std::string& line : _lines) text += line + '\n';
    return text;
}

} // namespace pop
