#include "framework/app/internal/devices.h"

#include "framework/input/keycodes.h"

#include <map>

namespace pop {

namespace {

int buttonCodeOf(Uint8 button) {
    if (button == SDL_BUTTON_LEFT) return VK_LBUTTON;
    if (button == SDL_BUTTON_RIGHT) return VK_RBUTTON;
    return button == SDL_BUTTON_MIDDLE ? VK_MBUTTON : 0;
}

CPoint pointerAt(int x, int y, const Placement& placement) {
    const cVector place = (cVector(x, y) - placement.corner) / placement.scale;
    return {static_cast<int>(std::lround(place.x())), static_cast<int>(std::lround(place.y()))};
}

void press(InputQueue& queue, int vkcode, InputQueue::Source source, bool down) {
    if (vkcode != 0) down ? queue.down(vkcode, source) : queue.up(vkcode, source);
}

} // namespace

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

void translateEvent(const SDL_Event& event, const Placement& placement, InputQueue& queue) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (event.key.repeat) return;
        return press(queue, keyCodeOf(event.key.keysym.scancode), event.key.keysym.scancode,
                     event.type == SDL_KEYDOWN);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        queue.setPointer(pointerAt(event.button.x, event.button.y, placement));
        return press(queue, buttonCodeOf(event.button.button), SDL_NUM_SCANCODES,
                     event.type == SDL_MOUSEBUTTONDOWN);
    case SDL_MOUSEMOTION:
        queue.setPointer(pointerAt(event.motion.x, event.motion.y, placement));
        return queue.addMouseMotion(cVector2(event.motion.xrel, event.motion.yrel));
    case SDL_MOUSEWHEEL: return queue.addWheel(event.wheel.preciseY);
    case SDL_WINDOWEVENT:
        // A key that is let go in another window sends nothing here, and would stay down.
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) queue.releaseAll();
        return;
    default: return;
    }
}

} // namespace pop
