// The cursor tools: what a click in a view does. The book calls them CPopApp::_hCursorArrow and so
// on.
#pragma once

#include "framework/base/windowsnames.h"

#include <cstdint>

namespace pop {

/// Saves and replays store these numbers. Keys 1 to 5 pick the first five.
enum class Tool : std::uint8_t {
    shoot = 0,     ///< an armed player aims at the pointer, and fires
    pick = 1,      ///< brings a critter to the front; each of the others does that too
    drag = 2,      ///< carries a critter, and throws it
    pin = 3,       ///< kills it
    replicate = 4, ///< adds a copy
    zap = 5,       ///< randomizes its velocity and its sprite
    spawn = 6,     ///< makes all the others of its class like it
};
inline constexpr int toolCount = 7;

/// The book's handle for a tool.
HCURSOR cursorOf(Tool tool);
/// A cursor that is no tool's counts as `pick`.
Tool toolOf(HCURSOR hcursor);

} // namespace pop
