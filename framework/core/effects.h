// Decoration. It cannot touch a critter, draws none of the game's random numbers, and keeps moving
// on the title screen and after the game is over. For particles of your own design, see
// pop::Emitter.
#pragma once

#include "framework/graphics/colors.h"
#include "framework/math/vector.h"

namespace pop {

/// An explosion in the current game. `size` is about the radius of the thing that blew up.
void burst(const cVector& position, COLORREF color, Real size = 0.5f);

/// One fading speck of light, thrown roughly along the velocity. Make one a tick for a trail.
void spark(const cVector& position, const cVector& velocity, COLORREF color, Real size = 0.2f);

} // namespace pop
