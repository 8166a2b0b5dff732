// The cursor tools: what a click in a view does. The book calls them CPopApp::_hCursorArrow and so
// on.
#pragma once

#include "framework/base/windowsnames.h"

#include <cstdint>

namespace pop {

/// The cursor tools, which decide what a click in a view does. Keys 1 to 5 choose the first five.
/// Saves and replays store these numbers.
enum class Tool : std::uint8_t {
    /// Makes an armed player aim at the pointer, and fire.
    shoot = 0,
    /// Brings the clicked critter to the front. Every tool but `shoot` does that too.
    pick = 1,
    /// Drags the clicked critter, and can throw it.
    drag = 2,
    /// Kills the clicked critter, unless it is the player.
    pin = 3,
    /// Adds a copy of the clicked critter.
    replicate = 4,
    /// Randomizes the clicked critter's velocity and sprite.
    zap = 5,
    /// Turns the other critters of the clicked critter's class into copies of it.
    spawn = 6,
};
inline constexpr int toolCount = 7;

/// Converts a tool to the HCURSOR handle that the textbook's code uses for it.
HCURSOR cursorOf(Tool tool);
/// Converts an HCURSOR handle to its tool. An unknown handle gives Tool::pick.
Tool toolOf(HCURSOR hcursor);

} // namespace pop
