// Turns the keyboard's and the mouse's events into a game's input.
#pragma once

#include "framework/input/internal/inputqueue.h"
#include "framework/platform/bindings.h"

#include <SDL.h>

namespace pop {

/// Where the document's picture sits in the window, in the window's own units.
struct PicturePlacement {
    cVector2 corner;
    Real scale = 1; ///< window units for each of the document's pixels

    /// The document's pixel at a place in the window.
    CPoint pixelAt(int x, int y) const;
};

void translateEvent(const SDL_Event& event, const PicturePlacement& placement,
                    const Bindings& bindings, InputQueue& queue);

} // namespace pop
