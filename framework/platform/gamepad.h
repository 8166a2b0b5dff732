// Makes gamepads press keys, so that every listener works from one.
#pragma once

#include "framework/input/internal/inputqueue.h"
#include "framework/platform/bindings.h"

#include <bitset>
#include <memory>

class cGame;

namespace pop {

/// Ignores a stick's slack near its middle, and stretches the rest to run from 0 to 1.
cVector2 withoutDeadZone(const cVector2& position);

using PadSet = std::bitset<Input::padCount>;
/// The pads that are some critter's own, through Controls::pad.
PadSet claimedPads(const cGame& game);

/// A pad takes the lowest free number when it is plugged in, and keeps it until it is pulled out.
class Gamepads {
public:
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// Call it once a frame, after SDL's events have been pumped. A pad presses its own codes and,
    /// unless it is claimed, the keyboard's too.
    void poll(InputQueue& queue, const Bindings& bindings, PadSet claimed = {});
    /// A control that is down on any pad.
    std::optional<Control> anyPressed();

private:
    struct Closer {
        void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
    };

    void findPads();
    cVector2 stickOf(int index) const;
    bool isDown(int pad, const PadControl& control) const;

    std::array<std::unique_ptr<SDL_GameController, Closer>, Input::padCount> _pads;
    std::array<cVector2, Input::stickCount> _sticks;
};

} // namespace pop
