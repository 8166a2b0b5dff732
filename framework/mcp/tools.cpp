#include "framework/mcp/tools.h"

#include "framework/avatar/internal/cameraregistry.h"
#include "framework/base/error.h"
#include "framework/base/internal/base64.h"
#include "framework/core/internal/world.h"
#include "framework/document/internal/inspection/state.h"
#include "framework/document/internal/inspection/viewpose.h"
#include "framework/input/internal/characters.h"
#include "framework/input/internal/keynames.h"
#include "framework/media/imagefile.h"

#include <fmt/format.h>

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
 "inputSchema": {"type": "object", "properties": {
  "critters": {"type": "boolean", "default": true, "description": "False leaves out the list of critters, which is long in a crowded game"}}}},
{"name": "press_keys",
 "description": "Holds keys down while the game runs, and then lets go. Any text is typed as they go down. With no keys, it only lets time pass. The reply is get_state's, without the critters.",
 "inputSchema": {"type": "object", "additionalProperties": false, "required": ["keys"], "properties": {
   "keys": {"type": "array", "items": {"type": "string"},
            "description": "Names such as W, Left, Space, Enter, 2 or LButton, or chords such as Ctrl+Left"},
   "text": {"type": "string", "description": "Typed text, such as a name for a text field. Give keys [\"Enter\"] to accept it"},
   "duration_ms": {"type": "number", "minimum": 0, "maximum": 600000, "default": 120}}}},
{"name": "view_frame",
 "description": "A PNG picture of the game as it is now. It takes no game time.",
 "inputSchema": {"type": "object", "properties": {}}}
])json";

/// Modifiers come first, so that they make chords with the rest.
std::vector<int> keysIn(const ExactJson& names) {
    const auto refuse = [] {
        return InputError(R"(keys must be a list of names, such as ["W", "Space"].)");
    };
    if (!names.is_array()) throw refuse();
    std::vector<int> codes;
    for (const ExactJson& chord : names) {
        if (!chord.is_string() || chord.get<std::string>().empty()) throw refuse();
        for (const int code : chordCodes(chord.get<std::string>()))
            if (std::find(codes.begin(), codes.end(), code) == codes.end()) codes.push_back(code);
    }
    std::stable_partition(codes.begin(), codes.end(), [](int code) {
        return code == VK_CONTROL || code == VK_SHIFT || code == VK_MENU;
    });
    return codes;
}

} // namespace

ExactJson mcpText(const std::string& text) {
    return ExactJson::array({{{"type", "text"}, {"text", text}}});
}

ExactJson McpTools::list() {
    return parseJson(toolList);
}

bool McpTools::has(const ExactJson& name) {
    static const ExactJson tools = list();
    return std::any_of(tools.begin(), tools.end(),
                       [&](const ExactJson& tool) { return tool["name"] == name; });
}

ExactJson McpTools::state(bool withCritters) {
    CPopDoc& doc = _session.doc();
    ExactJson fields = {{"view", parseJson(describeView(*doc.getActiveView()))},
                        {"cameras", CameraRegistry::of(*doc.pgame()).names()}};
    fields.update(parseJson(describeEye(*doc.getActiveView())));
    fields["window"] = {{"width", doc.size().x}, {"height", doc.size().y}};
    fields["fps"] = World::of(*doc.pgame()).updatesPerSecond.value_or(0);
    fields.update(parseJson(stateAsJson(doc)));
    if (_session.hasQuit()) fields["quit"] = true;
    if (!withCritters) fields.erase("critters");
    return mcpText(textOf(fields));
}

void McpTools::pressKeys(const ExactJson& arguments) {
    for (const auto& [name, value] : arguments.items())
        if (name != "keys" && name != "text" && name != "duration_ms")
            throw InputError("press_keys takes keys, text and duration_ms, and not " + name + ".");
    const ExactJson duration = arguments.value("duration_ms", ExactJson(120));
    if (!duration.is_number() || duration < 0 || duration > longestPressMilliseconds)
        throw InputError(
            fmt::format("duration_ms must be a number from 0 to {}.", longestPressMilliseconds));
    const ExactJson text = arguments.value("text", ExactJson(""));
    if (!text.is_string() || printablePart(text.get<std::string>()) != text.get<std::string>())
        throw InputError("text must be a string with no line break or control character in it.");
    _heldKeys = keysIn(arguments.value("keys", ExactJson()));
    _session.queue().type(text.get<std::string>());
    _ticksLeft =
        std::max(1, static_cast<int>(std::lround(duration.get<double>() * ticksPerSecond / 1000)));
    for (const int code : _heldKeys) _session.queue().down(code, mcpSource);
}

std::optional<ExactJson> McpTools::afterTick() {
    if (_ticksLeft == 0) return std::nullopt;
    --_ticksLeft;
    if (_ticksLeft > 0) return std::nullopt;
    cancel();
    return state(false);
}

void McpTools::cancel() {
    _ticksLeft = 0;
    for (const int code : std::exchange(_heldKeys, {})) _session.queue().up(code, mcpSource);
}

std::optional<ExactJson> McpTools::call(const std::string& name, const ExactJson& arguments) {
    _session.doc().makeCurrent();
    if (name == "get_state") {
        const ExactJson critters = arguments.value("critters", ExactJson(true));
        if (!critters.is_boolean()) throw InputError("critters must be true or false.");
        return state(critters.get<bool>());
    }
    if (name == "view_frame")
        return ExactJson::array({{{"type", "image"},
                                  {"data", encodeBase64(encodePng(_takePicture()))},
                                  {"mimeType", "image/png"}}});
    if (name == "press_keys") {
        pressKeys(arguments);
        return std::nullopt;
    }
    checkViewRequest(*_session.doc().getActiveView(), textOf(arguments));
    if (!arguments.empty())
        _session.obeyNow({.kind = Command::Kind::poseView, .data = textOf(arguments)});
    return mcpText(describeView(*_session.doc().getActiveView()));
}

} // namespace pop
