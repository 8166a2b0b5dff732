#include "framework/session/crashreport.h"

#include "framework/base/internal/activity.h"
#include "framework/base/internal/system/system.h"

#include <fmt/format.h>

#include <array>
#include <charconv>

namespace pop {

namespace {

/// Text that is built without the heap, which a crash may have ruined.
class FixedText {
public:
    template <class... Values> void add(fmt::format_string<Values...> pattern, Values&&... values) {
        const std::size_t room = _letters.size() - _size;
        _size += std::min(room, fmt::format_to_n(_letters.data() + _size, room, pattern,
                                                 std::forward<Values>(values)...)
                                    .size);
    }
    std::string_view view() const { return {_letters.data(), _size}; }

private:
    std::array<char, 4096> _letters{};
    std::size_t _size = 0;
};

FixedText replayCommand;

/// The compiler's name for a class holds words that each follow their length, as in N3pop5MoverE.
std::string_view lastWordOf(const std::type_info& type) {
    std::string_view rest = type.name();
    std::string_view word = rest;
    while (!rest.empty()) {
        std::size_t length = 0;
        const char* end = std::from_chars(rest.data(), rest.data() + rest.size(), length).ptr;
        rest.remove_prefix(std::max<std::size_t>(end - rest.data(), 1));
        if (length == 0 || length > rest.size()) continue;
        word = rest.substr(0, length);
        rest.remove_prefix(length);
    }
    return word;
}

void addWhereabouts(FixedText& text) {
    if (activity.phase)
        text.add("It was in tick {}, in the phase \"{}\"", activity.tick, activity.phase);
    else
        text.add("It was drawing or setting up, after tick {}", activity.tick);
    if (activity.critter)
        text.add(", running {} {}", lastWordOf(*activity.critter), activity.critterId);
    if (activity.listener) text.add(" with its listener {}", lastWordOf(*activity.listener));
    if (replayCommand.view().empty())
        text.add(".\nAdd --record FILE to keep a replay of it.");
    else
        text.add(".\nTo see it again: {}", replayCommand.view());
}

} // namespace

CrashReport::CrashReport() {
    activity = {};
    replayCommand = {};
    system::onCrash([](const char* signalName) {
        FixedText text;
        text.add("The game has crashed, with {}.\n", signalName);
        addWhereabouts(text);
        text.add("\n");
        system::writeStandardError(text.view());
    });
}

CrashReport::~CrashReport() {
    system::onCrash(nullptr);
}

void CrashReport::setReplayCommand(const std::string& command) {
    replayCommand = {};
    replayCommand.add("{}", command);
}

std::string CrashReport::forException() {
    FixedText text;
    addWhereabouts(text);
    return std::string(text.view());
}

} // namespace pop
