// Turns the keyboard's and the mouse's events into a game's input.
#pragma once

#include "framework/input/internal/inputqueue.h"
#include "framework/platform/bindings.h"

#include <SDL.h>

namespace pop {

/// The types of the events that only a web page sends.
struct PageEvent {
    /// An on-screen control has been pressed or let go. The user.code is its VK_ code.
    static constexpr Uint32 touchDown = SDL_USEREVENT;
    static constexpr Uint32 touchUp = SDL_USEREVENT + 1;
    /// The browser keeps Escape for itself, and does these with it.
    static constexpr Uint32 pointerFreed = SDL_USEREVENT + 2;
    static constexpr Uint32 fullscreenLeft = SDL_USEREVENT + 3;
};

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
