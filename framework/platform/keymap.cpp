#include "framework/platform/keymap.h"

#include "framework/input/keycodes.h"

#include <array>
#include <map>

namespace pop {

namespace {

int keyCodeOf(SDL_Scancode position) {
    if (position >= SDL_SCANCODE_A && position <= SDL_SCANCODE_Z)
        return VK_A + position - SDL_SCANCODE_A;
    if (position >= SDL_SCANCODE_1 && position <= SDL_SCANCODE_9)
        return VK_1 + position - SDL_SCANCODE_1;
    if (position >= SDL_SCANCODE_F1 && position <= SDL_SCANCODE_F12)
        return VK_F1 + position - SDL_SCANCODE_F1;
    static const std::map<SDL_Scancode, int> codes = {
        {SDL_SCANCODE_0, VK_0},
        {SDL_SCANCODE_RETURN, VK_RETURN},
        {SDL_SCANCODE_ESCAPE, VK_ESCAPE},
        {SDL_SCANCODE_BACKSPACE, VK_BACK},
        {SDL_SCANCODE_TAB, VK_TAB},
        {SDL_SCANCODE_SPACE, VK_SPACE},
        {SDL_SCANCODE_LEFT, VK_LEFT},
        {SDL_SCANCODE_RIGHT, VK_RIGHT},
        {SDL_SCANCODE_UP, VK_UP},
        {SDL_SCANCODE_DOWN, VK_DOWN},
        {SDL_SCANCODE_INSERT, VK_INSERT},
        {SDL_SCANCODE_DELETE, VK_DELETE},
        {SDL_SCANCODE_HOME, VK_HOME},
        {SDL_SCANCODE_END, VK_END},
        {SDL_SCANCODE_PAGEUP, VK_PAGEUP},
        {SDL_SCANCODE_PAGEDOWN, VK_PAGEDOWN},
        {SDL_SCANCODE_LSHIFT, VK_SHIFT},
        {SDL_SCANCODE_RSHIFT, VK_SHIFT},
        {SDL_SCANCODE_LCTRL, VK_CONTROL},
        {SDL_SCANCODE_RCTRL, VK_CONTROL},
        {SDL_SCANCODE_LALT, VK_MENU},
        {SDL_SCANCODE_RALT, VK_MENU},
        {SDL_SCANCODE_EQUALS, VK_OEM_PLUS},
        {SDL_SCANCODE_MINUS, VK_OEM_MINUS},
        {SDL_SCANCODE_COMMA, VK_OEM_COMMA},
        {SDL_SCANCODE_PERIOD, VK_OEM_PERIOD},
        {SDL_SCANCODE_LEFTBRACKET, VK_OEM_4},
        {SDL_SCANCODE_RIGHTBRACKET, VK_OEM_6},
        {SDL_SCANCODE_SEMICOLON, VK_OEM_1},
        {SDL_SCANCODE_SLASH, VK_OEM_2},
        {SDL_SCANCODE_GRAVE, VK_OEM_3},
        {SDL_SCANCODE_BACKSLASH, VK_OEM_5},
        {SDL_SCANCODE_APOSTROPHE, VK_OEM_7},
        // The keypad is as it is with Num Lock off.
        {SDL_SCANCODE_KP_ENTER, VK_RETURN},
        {SDL_SCANCODE_KP_0, VK_INSERT},
        {SDL_SCANCODE_KP_PERIOD, VK_DELETE},
        {SDL_SCANCODE_KP_1, VK_END},
        {SDL_SCANCODE_KP_2, VK_DOWN},
        {SDL_SCANCODE_KP_3, VK_PAGEDOWN},
        {SDL_SCANCODE_KP_4, VK_LEFT},
        {SDL_SCANCODE_KP_5, VK_CLEAR},
        {SDL_SCANCODE_KP_6, VK_RIGHT},
        {SDL_SCANCODE_KP_7, VK_HOME},
        {SDL_SCANCODE_KP_8, VK_UP},
        {SDL_SCANCODE_KP_9, VK_PAGEUP},
        {SDL_SCANCODE_KP_PLUS, VK_OEM_PLUS},
        {SDL_SCANCODE_KP_MINUS, VK_OEM_MINUS},
    };
    const auto found = codes.find(position);
    return found == codes.end() ? 0 : found->second;
}

} // namespace

std::span<const PadControl> padControls() {
    const auto button = [](const char* name, SDL_GameControllerButton which, int vkcode) {
        return PadControl{name, which, SDL_CONTROLLER_AXIS_INVALID, 0, vkcode};
    };
    const auto axis = [](const char* name, SDL_GameControllerAxis which, int sign, int vkcode) {
        return PadControl{name, SDL_CONTROLLER_BUTTON_INVALID, which, sign, vkcode};
    };
    static const std::array controls = {
        // The modifiers come first, for chords.
        button("Pad Left Shoulder", SDL_CONTROLLER_BUTTON_LEFTSHOULDER, VK_CONTROL),
        button("Pad Right Shoulder", SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, VK_SHIFT),
        button("Pad A", SDL_CONTROLLER_BUTTON_A, VK_SPACE),
        button("Pad B", SDL_CONTROLLER_BUTTON_B, VK_PAGEDOWN),
        button("Pad X", SDL_CONTROLLER_BUTTON_X, VK_SPACE),
        button("Pad Y", SDL_CONTROLLER_BUTTON_Y, VK_PAGEUP),
        button("Pad Start", SDL_CONTROLLER_BUTTON_START, VK_RETURN),
        button("Pad Back", SDL_CONTROLLER_BUTTON_BACK, VK_TAB),
        button("Pad Left", SDL_CONTROLLER_BUTTON_DPAD_LEFT, VK_LEFT),
        button("Pad Right", SDL_CONTROLLER_BUTTON_DPAD_RIGHT, VK_RIGHT),
        button("Pad Up", SDL_CONTROLLER_BUTTON_DPAD_UP, VK_UP),
        button("Pad Down", SDL_CONTROLLER_BUTTON_DPAD_DOWN, VK_DOWN),
        axis("Pad Stick Left", SDL_CONTROLLER_AXIS_LEFTX, -1, VK_LEFT),
        axis("Pad Stick Right", SDL_CONTROLLER_AXIS_LEFTX, 1, VK_RIGHT),
        axis("Pad Stick Up", SDL_CONTROLLER_AXIS_LEFTY, -1, VK_UP),
        axis("Pad Stick Down", SDL_CONTROLLER_AXIS_LEFTY, 1, VK_DOWN),
        axis("Pad Right Trigger", SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1, VK_UP),
        axis("Pad Left Trigger", SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1, VK_DOWN),
        axis("Pad Right Stick Up", SDL_CONTROLLER_AXIS_RIGHTY, -1, VK_INSERT),
        axis("Pad Right Stick Down", SDL_CONTROLLER_AXIS_RIGHTY, 1, VK_DELETE),
    };
    return controls;
}

int usualCodeOf(Control control) {
    return control < firstPadControl ? keyCodeOf(static_cast<SDL_Scancode>(control))
                                     : padControls()[control - firstPadControl].vkcode;
}

std::string nameOf(Control control) {
    if (control >= firstPadControl) return padControls()[control - firstPadControl].name;
    // SDL's names for these would read as a comment, or as another key's.
    if (control == SDL_SCANCODE_NONUSHASH) return "Hash";
    if (control == SDL_SCANCODE_NONUSBACKSLASH) return "Less";
    if (control == SDL_SCANCODE_KP_HASH || control == SDL_SCANCODE_RETURN2) return "";
    return SDL_GetScancodeName(static_cast<SDL_Scancode>(control));
}

std::string labelOf(Control control) {
    if (control >= firstPadControl) return nameOf(control);
    const std::string label =
        SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(control)));
    return label.empty() ? nameOf(control) : label;
}

} // namespace pop
