#include "framework/base/log.h"

#include "framework/base/internal/context.h"
#include "framework/base/internal/likelymistake.h"
#include "framework/base/internal/neverdestroyed.h"

#include <cstdio>
#include <set>
#include <utility>

namespace pop {

namespace {

std::vector<std::string>* capturedLines = nullptr;

std::set<std::string>& meantTopics() {
    static NeverDestroyed<std::set<std::string>> topics;
    return *topics;
}

} // namespace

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

void onPurpose(const std::string& topic) {
    meantTopics().insert(topic);
}

void warnOfLikelyMistake(const std::string& topic, const std::string& sentence) {
    if (!meantTopics().contains(topic))
        warnOnce(topic, sentence + " If you mean it, call pop::onPurpose(\"" + topic + "\").");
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
