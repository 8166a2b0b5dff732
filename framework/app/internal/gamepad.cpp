#include "framework/app/internal/gamepad.h"

#include "framework/input/keycodes.h"

#include <algorithm>

namespace pop {

namespace {

struct ButtonBinding {
    SDL_GameControllerButton button;
    int vkcode;
};

constexpr std::array<ButtonBinding, 11> buttonBindings = {{
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, VK_CONTROL}, // first, so that they can make chords
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, VK_SHIFT},
    {SDL_CONTROLLER_BUTTON_A, VK_SPACE},
    {SDL_CONTROLLER_BUTTON_B, VK_PAGEDOWN},
    {SDL_CONTROLLER_BUTTON_Y, VK_PAGEUP},
    {SDL_CONTROLLER_BUTTON_X, VK_SPACE},
    {SDL_CONTROLLER_BUTTON_START, VK_RETURN},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, VK_LEFT},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, VK_RIGHT},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, VK_UP},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, VK_DOWN},
}};

} // namespace

cVector2 withoutDeadZone(const cVector2& position) {
    constexpr Real deadZone = 0.2f;
    const Real push = std::clamp((position.magnitude() - deadZone) / (1 - deadZone), 0.0f, 1.0f);
    return push * position.direction();
}

Gamepad::Gamepad() {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // if it fails, no pad is ever found
}

Gamepad::~Gamepad() {
    _pad.reset();
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepad::findPad() {
    if (_pad && !SDL_GameControllerGetAttached(_pad.get())) _pad.reset();
    for (int index = 0; !_pad && index < SDL_NumJoysticks(); ++index)
        if (SDL_IsGameController(index)) _pad.reset(SDL_GameControllerOpen(index));
}

Real Gamepad::axis(SDL_GameControllerAxis which) const {
    return _pad ? SDL_GameControllerGetAxis(_pad.get(), which) / 32767.0f : 0;
}

void Gamepad::poll(InputQueue& queue) {
    findPad();
    const std::array sticks = {
        withoutDeadZone({axis(SDL_CONTROLLER_AXIS_LEFTX), -axis(SDL_CONTROLLER_AXIS_LEFTY)}),
        withoutDeadZone({axis(SDL_CONTROLLER_AXIS_RIGHTX), -axis(SDL_CONTROLLER_AXIS_RIGHTY)})};
    // A stick at rest says nothing, so that a script's sticks are left alone.
    for (int index = 0; index < Input::stickCount; ++index)
        if (!sticks[index].isZero() || !_sticks[index].isZero())
            queue.setStick(index, sticks[index]);
    _sticks = sticks;

    InputQueue::Source source = SDL_NUM_SCANCODES; // each binding has its own, after the keyboard's
    const auto hold = [&](int vkcode, bool down) {
        ++source;
        down ? queue.down(vkcode, source) : queue.up(vkcode, source);
    };
    for (const ButtonBinding& binding : buttonBindings)
        hold(binding.vkcode, _pad && SDL_GameControllerGetButton(_pad.get(), binding.button));
    constexpr Real pushed = 0.45f;
    hold(VK_LEFT, sticks[0].x() < -pushed);
    hold(VK_RIGHT, sticks[0].x() > pushed);
    hold(VK_UP, sticks[0].y() > pushed || axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > pushed);
    hold(VK_DOWN, sticks[0].y() < -pushed || axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT) > pushed);
    hold(VK_INSERT, sticks[1].y() > pushed);
    hold(VK_DELETE, sticks[1].y() < -pushed);
}

} // namespace pop
