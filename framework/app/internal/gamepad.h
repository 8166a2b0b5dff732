// Makes a gamepad press keys, so that every listener works from one.
#pragma once

#include "framework/input/internal/inputqueue.h"

#include <SDL.h>
#include <memory>

namespace pop {

/// Ignores a stick's slack near its middle, and stretches the rest to run from 0 to 1.
cVector2 withoutDeadZone(const cVector2& position);

/// It follows the first pad that is plugged in, and moves on to another if that is pulled out.
class Gamepad {
public:
    Gamepad();
    ~Gamepad();
    Gamepad(const Gamepad&) = delete;
    Gamepad& operator=(const Gamepad&) = delete;

    /// Call it once a frame, after SDL's events have been pumped.
    void poll(InputQueue& queue);

private:
    void findPad();
    Real axis(SDL_GameControllerAxis which) const;

    std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> _pad{
        nullptr, SDL_GameControllerClose};
    std::array<cVector2, Input::stickCount> _sticks;
};

} // namespace pop
