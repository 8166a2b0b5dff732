#include "framework/session/crashreport.h"

#include "framework/base/internal/activity.h"
#include "framework/base/internal/system/system.h"
#include "framework/session/crashcause.h"

#include <charconv>

namespace pop {

namespace {

struct {
    FixedText replay;
    FixedText resume;
    bool headless = false;
} commands;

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

/// Such as "in tick 7, in cListenerThrust::listen, for cCritter 2".
void addPlace(FixedText& text) {
    const Activity now = activity;
    const std::type_info* owner = now.method.owner ? now.method.owner : now.critter;
    const char* method = now.method.name ? now.method.name : now.phase;
    text.add("{} tick {}", method ? "in" : "after", now.tick);
    if (method && owner)
        text.add(", in {}::{}{}", lastWordOf(*owner), method,
                 *method == '~' ? lastWordOf(*owner) : "");
    else if (now.method.name)
        text.add(", in {}", method);
    else if (method)
        text.add(", in the phase \"{}\"", method);
    if (now.critter) text.add(", for {} {}", lastWordOf(*now.critter), now.critterId);
}

void addWhereabouts(FixedText& text) {
    text.add("It was ");
    addPlace(text);
    // A replay with no window draws nothing.
    const bool drawing = activity.phase && std::string_view(activity.phase) == "draw";
    if (commands.replay.view().empty())
        text.add(".\nAdd --record FILE to keep a replay of it.");
    else
        text.add(".\nTo see it again: {}{}", commands.replay.view(),
                 commands.headless && !drawing ? " --headless" : "");
}

} // namespace

CrashReport::CrashReport() {
    activity = {};
    commands = {};
    system::onCrash([](const system::Crash& crash) {
        FixedText text;
        text.add("The game has crashed, with {}.\n", crash.signalName);
        addCauseOfCrash(text, crash);
        addWhereabouts(text);
        text.add("\n");
        system::writeStandardError(text.view());
    });
}

CrashReport::~CrashReport() {
    system::onCrash(nullptr);
}

void CrashReport::setCommands(const std::string& replay, const std::string& resume, bool headless) {
    commands = {{}, {}, headless};
    commands.replay.add("{}", replay);
    commands.resume.add("{}", resume);
}

void CrashReport::printHang(int seconds) {
    FixedText text;
    text.add("warning: The game has been stuck for {} seconds ", seconds);
    addPlace(text);
    text.add(". Look there for a loop that never ends. Ctrl+C, typed here, stops it.\n");
    system::writeStandardError(text.view());
}

void CrashReport::printStop() {
    FixedText text;
    text.add("\nThe game was stopped ");
    addPlace(text);
    text.add(".\n");
    if (!commands.resume.view().empty())
        text.add("To go on from just before that: {}\n", commands.resume.view());
    system::writeStandardError(text.view());
}

std::string CrashReport::forException() {
    FixedText text;
    addWhereabouts(text);
    return std::string(text.view());
}

} // namespace pop
