#include "framework/platform/gamepad.h"

#include "framework/game/game.h"

#include <algorithm>

namespace pop {

cVector2 withoutDeadZone(const cVector2& position) {
    constexpr Real deadZone = 0.2f;
    const Real push = std::clamp((position.magnitude() - deadZone) / (1 - deadZone), 0.0f, 1.0f);
    return push * position.direction();
}

PadSet claimedPads(const cGame& game) {
    PadSet claimed;
    for (int index = 0; index < game.pbiota()->GetSize(); ++index) {
        const Controls* controls = game.pbiota()->GetAt(index)->pcontrols();
        if (controls && controls->padIndex()) claimed.set(*controls->padIndex());
    }
    return claimed;
}

Gamepads::Gamepads() {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // if it fails, no pad is ever found
}

Gamepads::~Gamepads() {
    _pads = {};
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::findPads() {
    for (auto& pad : _pads)
        if (pad && !SDL_GameControllerGetAttached(pad.get())) pad.reset();
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        const bool isOpen =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
        const auto free = std::find(_pads.begin(), _pads.end(), nullptr);
        if (!isOpen && free != _pads.end() && SDL_IsGameController(device))
            free->reset(SDL_GameControllerOpen(device));
    }
}

cVector2 Gamepads::stickOf(int index) const {
    SDL_GameController* pad = _pads[index / 2].get();
    if (!pad) return {};
    const bool left = index % 2 == 0;
    const Real right = SDL_GameControllerGetAxis(pad, left ? SDL_CONTROLLER_AXIS_LEFTX
                                                           : SDL_CONTROLLER_AXIS_RIGHTX);
    const Real down = SDL_GameControllerGetAxis(pad, left ? SDL_CONTROLLER_AXIS_LEFTY
                                                          : SDL_CONTROLLER_AXIS_RIGHTY);
    return withoutDeadZone(cVector(right, -down) / SDL_JOYSTICK_AXIS_MAX);
}

bool Gamepads::isDown(int pad, const PadControl& control) const {
    if (!_pads[pad]) return false;
    if (control.sign == 0) return SDL_GameControllerGetButton(_pads[pad].get(), control.button);
    return control.sign * SDL_GameControllerGetAxis(_pads[pad].get(), control.axis) >
           InputQueue::pushed * SDL_JOYSTICK_AXIS_MAX;
}

std::optional<Control> Gamepads::anyPressed() {
    findPads();
    for (int pad = 0; pad < Input::padCount; ++pad)
        for (Control control = firstPadControl; control < controlCount(); ++control)
            if (isDown(pad, padControls()[control - firstPadControl])) return control;
    return std::nullopt;
}

void Gamepads::poll(InputQueue& queue, const Bindings& bindings, PadSet claimed) {
    findPads();
    // A stick at rest says nothing, so that a script's sticks are left alone.
    for (int index = 0; index < Input::stickCount; ++index) {
        const cVector2 before = std::exchange(_sticks[index], stickOf(index));
        if (!before.isZero() || !_sticks[index].isZero()) queue.setStick(index, _sticks[index]);
    }

    InputQueue::Source source = SDL_NUM_SCANCODES; // each control has its own, after the keyboard's
    const auto hold = [&](int vkcode, bool down) {
        if (vkcode != 0) down ? queue.down(vkcode, source) : queue.up(vkcode, source);
    };
    for (int pad = 0; pad < Input::padCount; ++pad) {
        for (Control control = firstPadControl; control < controlCount(); ++control) {
            ++source;
            const int vkcode = bindings.codeOf(control);
            const bool down = isDown(pad, padControls()[control - firstPadControl]);
            hold(padKey(pad, vkcode), down);
            hold(vkcode, down && (!claimed[pad] || vkcode == VK_RETURN));
        }
    }
}

} // namespace pop
