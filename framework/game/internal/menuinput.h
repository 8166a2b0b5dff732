// One tick's input, as Menu and TextField read it.
#pragma once

#include "framework/core/internal/world.h"
#include "framework/input/internal/controlsscope.h"
#include "framework/input/internal/mutedcontroller.h"

namespace pop {

/// The current game's world. With no game, or from inside drawing if `changes`, it fails with a
/// sentence that names the method.
World& worldForMenu(const char* method, bool changes);

/// Making one claims the keyboard for this tick. It hears every player, even in a listener.
class MenuInput {
public:
    /// `lastTick` is the tick of the caller's previous update, and is brought up to date.
    MenuInput(const char* method, MenuFocus::Claim claim, std::int64_t& lastTick);

    World& world() const { return _world; }
    /// True if the caller was not updated in the previous tick. The key that opened it must not
    /// also choose something in it.
    bool isOpening() const { return _isOpening; }

    /// Whether the key has just gone down. With `repeats`, also now and then while it is held.
    bool pressed(int vkcode, bool repeats = false) const;
    /// The same for the button of any pad that stands for this key, such as A for Space.
    bool pressedOnPad(int vkcode, bool repeats = false) const;
    /// Turns off the keys that choose, so that the same press does not also jump or fire.
    void useUpChoosingKeys() const;

private:
    World& _world;
    MutedController _unmuted;
    ControlsScope _anyPlayer;
    bool _isOpening;
};

} // namespace pop
