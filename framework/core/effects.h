// Visual effects. They cannot affect a critter, use none of the game's random numbers, and keep
// moving on the title screen and after the game is over. For particles of your own design, see
// pop::Emitter.
#pragma once

#include "framework/graphics/colors.h"
#include "framework/math/vector.h"

namespace pop {

/// Shows an explosion in the current game. It is only decoration, and damages nothing. `size` is
/// about the radius of the thing that blew up, in world units.
void burst(const cVector& position, COLORREF color, Real size = 0.5f);

/// Shows one fading spark, which moves at roughly `velocity`, in units/s. `size` is its radius, in
/// world units. Call it once a tick to leave a trail.
void spark(const cVector& position, const cVector& velocity, COLORREF color, Real size = 0.2f);

} // namespace pop
