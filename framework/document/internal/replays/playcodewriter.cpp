#include "framework/document/internal/replays/playcodewriter.h"

#include "framework/base/error.h"
#include "framework/input/internal/keynames.h"

#include <fmt/format.h>

namespace pop {

namespace {

constexpr std::array kindNames = {
    "resize",       "split",           "activateView", "viewMode",       "resetViewpoint",
    "restart",      "pause",           "shield",       "autoplay",       "load",
    "tool",         "trackPlayer",     "background",   "wireframe",      "wrapflag",
    "seedcount",    "spritetype",      "runspeed",     "playerListener", "bulletClass",
    "releaseMouse", "camera",          "gizmos",       "openFile",       "poseView",
    "edit",         "critterListener", "stored",       "storedText"};
static_assert(kindNames.size() == static_cast<std::size_t>(Command::lastKind) + 1);

std::string codeOf(const Command& command) {
    if (command.kind == Command::Kind::load)
        throw InputError("The run opens a save, which a test cannot hold. Play from a new game.");
    return fmt::format("{{pop::Command::Kind::{}, {}, {}{}}}",
                       kindNames.at(static_cast<std::size_t>(command.kind)), command.first,
                       command.second, command.data.empty() ? "" : ", " + literalOf(command.data));
}

} // namespace

std::string literalOf(const std::string& text) {
    std::string literal = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') literal += '\\';
        const auto code = static_cast<unsigned char>(letter);
        literal += code < ' ' ? fmt::format("\\{:03o}", code) : std::string(1, letter);
    }
    return literal + '"';
}

void PlayCodeWriter::endWait() {
    if (_waited > 0) _lines.push_back(fmt::format("wait {}", std::exchange(_waited, 0)));
}

void PlayCodeWriter::addLine(const std::string& line) {
    endWait();
    _lines.push_back(line);
}

void PlayCodeWriter::endScript() {
    endWait();
    if (_lines.empty()) return;
    _code += "    play.script(R\"(\n";
    for (const std::string& line : std::exchange(_lines, {})) _code += "        " + line + '\n';
    _code += "    )\");\n";
}

void PlayCodeWriter::addKey(const KeyEvent& event) {
    const std::string name = keyName(event.code);
    const char* verb = event.down ? "down" : "up";
    if (keyCode(name) != event.code) { // scripts have no name for it
        endScript();
        _code += fmt::format("    play.{}({});\n", verb, event.code);
    } else if (!event.down && _waited > 0 && !_lines.empty() && _lines.back() == "down " + name) {
        _lines.back() = fmt::format("hold {} {}", name, std::exchange(_waited, 0));
    } else {
        addLine(fmt::format("{} {}", verb, name));
    }
}

void PlayCodeWriter::add(const Input& input) {
    for (const Command& command : input.commands) {
        endScript();
        _code += input.timeless ? "    play.commandNow(" : "    play.command(";
        _code += codeOf(command) + ");\n";
    }
    if (input.timeless) return;

    for (const KeyEvent& event : input.keys) addKey(event);
    if (!input.text.empty()) {
        endScript();
        _code += "    play.type(" + literalOf(input.text) + ");\n";
    }
    if (input.pointer != _previous.pointer)
        addLine(fmt::format("pointer {} {}", input.pointer.x, input.pointer.y));
    if (!input.mouseDelta.isZero())
        addLine(fmt::format("look {} {}", input.mouseDelta.x(), input.mouseDelta.y()));
    if (input.wheel != 0) addLine(fmt::format("wheel {}", input.wheel));
    for (int index = 0; index < Input::stickCount; ++index)
        if (const cVector2& stick = input.sticks[index]; stick != _previous.sticks[index])
            addLine(fmt::format("stick {} {} {}", index, stick.x(), stick.y()));
    ++_waited;
    _previous = input;
}

std::string PlayCodeWriter::finish() {
    endScript();
    return _code;
}

} // namespace pop
