#include "framework/mcp/tools.h"

#include "framework/avatar/internal/cameraregistry.h"
#include "framework/base/error.h"
#include "framework/base/internal/typedtext.h"
#include "framework/core/internal/world.h"
#include "framework/document/internal/inspection/state.h"
#include "framework/document/internal/inspection/viewpose.h"
#include "framework/input/internal/keynames.h"
#include "framework/media/imagefile.h"

#include <fmt/core.h>

#include <sstream>

namespace pop {

namespace {

constexpr InputQueue::Source mcpSource = -200;
constexpr int longestPressMilliseconds = 600'000;

constexpr const char* toolList = R"json([
{"name": "view",
 "description": "Reads or sets what the active view shows. Every argument is optional, and one that is left out keeps its value. It takes no game time. The reply has the same fields, and passing it back restores the view.",
 "inputSchema": {"type": "object", "additionalProperties": false, "properties": {
   "camera": {"type": "string", "description": "A name from get_state's cameras, or 'viewer' for the view's own viewer"},
   "x": {"type": "number", "description": "The avatar's place; with no avatar, the camera's"},
   "y": {"type": "number"},
   "z": {"type": "number"},
   "yaw_deg": {"type": "number", "description": "Positive turns left. At 0, an orbit camera looks north, and any other south"},
   "pitch_deg": {"type": "number", "description": "Negative looks down"},
   "distance": {"type": "number", "description": "From the camera to its subject"},
   "eye": {"type": "array", "items": {"type": "number"}, "minItems": 3, "maxItems": 3,
           "description": "The place of a camera that does not follow a target"}}}},
{"name": "get_state",
 "description": "The view, the cameras' names, the shown camera's position and rotation, the window, the tick, the score and every critter.",
 "inputSchema": {"type": "object", "properties": {}}},
{"name": "press_keys",
 "description": "Holds keys down while the game runs, and then lets go. With no keys, it only lets time pass. The reply is get_state's, without the critters.",
 "inputSchema": {"type": "object", "additionalProperties": false, "required": ["keys"], "properties": {
   "keys": {"type": "array", "items": {"type": "string"},
            "description": "Names such as W, Left, Space, Enter, 2 or LButton, or chords such as Ctrl+Left"},
   "duration_ms": {"type": "number", "minimum": 0, "maximum": 600000, "default": 120}}}},
{"name": "view_frame",
 "description": "A PNG picture of the game as it is now. It takes no game time.",
 "inputSchema": {"type": "object", "properties": {}}}
])json";

std::string base64Of(std::string_view bytes) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t first = 0; first < bytes.size(); first += 3) {
        const std::string_view group = bytes.substr(first, 3);
        std::uint32_t bits = 0;
        for (std::size_t index = 0; index < 3; ++index)
            bits =
                bits << 8U | (index < group.size() ? static_cast<unsigned char>(group[index]) : 0U);
        for (std::size_t index = 0; index < 4; ++index)
            text += index <= group.size() ? digits[bits >> (18 - 6 * index) & 63U] : '=';
    }
    return text;
}

/// Modifiers come first, so that they make chords with the rest.
std::vector<int> keysIn(const Json& names) {
    const auto refuse = [] {
        return InputError(R"(keys must be a list of names, such as ["W", "Space"].)");
    };
    if (!names.is_array()) throw refuse();
    std::vector<int> codes;
    for (const Json& chord : names) {
        if (!chord.is_string() || chord.get<std::string>().empty()) throw refuse();
        std::istringstream parts(chord.get<std::string>());
        for (std::string name; std::getline(parts, name, '+');) {
            const std::optional<int> code = keyCode(name);
            if (!code)
                throw InputError(fmt::format(R"(There is no key "{}". Did you mean "{}"?)",
                                             name.substr(0, 40),
                                             nearestKeyName(name.substr(0, 40))));
            if (std::find(codes.begin(), codes.end(), *code) == codes.end()) codes.push_back(*code);
        }
    }
    std::stable_partition(codes.begin(), codes.end(), [](int code) {
        return code == VK_CONTROL || code == VK_SHIFT || code == VK_MENU;
    });
    return codes;
}

} // namespace

Json mcpText(const std::string& text) {
    return Json::array({{{"type", "text"}, {"text", text}}});
}

Json McpTools::list() {
    return Json::parse(toolList);
}

Json McpTools::state() {
    CPopDoc& doc = _session.doc();
    Json fields = {{"view", Json::parse(describeView(*doc.getActiveView()))},
                   {"cameras", CameraRegistry::of(*doc.pgame()).names()}};
    fields.update(Json::parse(describeEye(*doc.getActiveView())));
    fields["window"] = {{"width", doc.size().x}, {"height", doc.size().y}};
    fields["fps"] = World::of(*doc.pgame()).updatesPerSecond.value_or(0);
    fields.update(Json::parse(stateAsJson(doc)));
    return fields;
}

void McpTools::pressKeys(const Json& arguments) {
    for (const auto& [name, value] : arguments.items())
        if (name != "keys" && name != "duration_ms")
            throw InputError("press_keys takes keys and duration_ms, and not " + name + ".");
    const Json duration = arguments.value("duration_ms", Json(120));
    if (!duration.is_number() || duration < 0 || duration > longestPressMilliseconds)
        throw InputError(
            fmt::format("duration_ms must be a number from 0 to {}.", longestPressMilliseconds));
    _heldKeys = keysIn(arguments.value("keys", Json()));
    _ticksLeft =
        std::max(1, static_cast<int>(std::lround(duration.get<double>() * ticksPerSecond / 1000)));
    for (const int code : _heldKeys) _session.queue().down(code, mcpSource);
}

std::optional<Json> McpTools::afterTick() {
    if (_ticksLeft == 0 || --_ticksLeft > 0) return std::nullopt;
    for (const int code : std::exchange(_heldKeys, {})) _session.queue().up(code, mcpSource);
    Json fields = state();
    fields.erase("critters");
    return mcpText(textOf(fields));
}

std::optional<Json> McpTools::call(const std::string& name, const Json& arguments) {
    _session.doc().makeCurrent();
    if (name == "get_state") return mcpText(textOf(state()));
    if (name == "view_frame")
        return Json::array({{{"type", "image"},
                             {"data", base64Of(encodePng(_takePicture()))},
                             {"mimeType", "image/png"}}});
    if (name == "press_keys") {
        pressKeys(arguments);
        return std::nullopt;
    }
    if (name != "view")
        throw InputError("There is no tool \"" + name +
                         "\". The tools are view, get_state, press_keys and view_frame.");
    checkViewRequest(*_session.doc().getActiveView(), textOf(arguments));
    if (!arguments.empty())
        _session.obeyNow({.kind = Command::Kind::poseView, .data = textOf(arguments)});
    return mcpText(describeView(*_session.doc().getActiveView()));
}

} // namespace pop
