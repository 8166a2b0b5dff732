// The keys and pad buttons that there are, and what each presses until it is rebound.
#pragma once

#include <SDL.h>

#include <span>
#include <string>

namespace pop {

/// Something that a finger can press: an SDL_Scancode, or one of the pad's controls after those.
using Control = int;

/// A button, or an axis that has been pushed one way.
struct PadControl {
    const char* name;
    SDL_GameControllerButton button;
    SDL_GameControllerAxis axis;
    int sign;
    int vkcode;
};

std::span<const PadControl> padControls();
inline constexpr Control firstPadControl = SDL_NUM_SCANCODES;
inline Control controlCount() {
    return firstPadControl + static_cast<int>(padControls().size());
}

/// The VK_ code that it presses by default, or 0.
int usualCodeOf(Control control);
/// As files spell it: the key's name on a US keyboard. It is empty for one that has none.
std::string nameOf(Control control);
/// As the help shows it: what is printed on the key, in the player's own layout.
std::string labelOf(Control control);

} // namespace pop
