// Particles: smoke, sparks, dust and rain.
#pragma once

#include "framework/base/fieldtypes.h"
#include "framework/graphics/colors.h"
#include "framework/math/vector.h"

#include <string>
#include <vector>

namespace pop {

/// A particle emitter. Its fields say how the particles look and move, and its methods add them to
/// the current game:
///
///     const pop::Emitter smoke{.rate = 20, .spread = 0.3f, .colors = {CN_WHITE, CN_GRAY}};
///     smoke.emit(position()); // in update
///
/// An emitter is a plain value, so it may be a constant, or a field that POP_FIELDS lists. The
/// particles are only decoration, as pop::burst is: they collide with nothing, use none of the
/// game's random numbers, and are not saved. They outlive the emitter, and a replay shows the same
/// ones.
struct Emitter {
    /// The name of an image file in the assets folder. If it is empty, each particle is a soft dot,
    /// or a square if `pixelated` is true.
    std::string picture = {};
    Real rate = 30; ///< How many particles `emit` makes in a second.
    /// The longest that a particle lives, in seconds. Each lives from 70% to 100% of this.
    Real life = 1;
    /// The top starting speed, in units/s. Each particle starts at 50% to 100% of this.
    Real speed = 2;
    /// The direction in which the particles are thrown.
    cVector direction = cVector(0, 1);
    /// The largest angle, in radians, between a particle's path and `direction`. The default, pi,
    /// sends them in all directions.
    Real spread = pi;
    /// The particles' acceleration, in units/s².
    cVector gravity = {};
    /// The fraction (0 to 1) of its speed that a particle loses over its life.
    Real slowing = 0;
    /// The size of a box, centred on the position, in which the particles start.
    cVector area = {};
    Real size = 0.4f; ///< A particle's height at birth, in world units.
    /// A particle's height at the end of its life, as a multiple of `size`.
    Real growth = 1;
    /// The fastest that a particle rotates, in either direction, in radians/s.
    Real spin = 0;
    /// The colours that each particle blends through over its life. They tint the picture, if there
    /// is one.
    std::vector<COLORREF> colors = {CN_WHITE};
    /// A particle's opacity, from 0 to 1. It fades to 0 over the second half of its life.
    Real alpha = 1;
    /// Whether the particles add light, as fire does, or only cover what is behind, as smoke does.
    bool glowing = false;
    bool pixelated = false; ///< Whether a picture's pixels stay crisp squares.
    /// The drawing layer, as for cSprite::setLayer. The default is in front of the critters.
    int layer = 1'000'000;

    /// Emits one tick's particles. Call it in each tick, for a steady stream of `rate` particles a
    /// second.
    void emit(const cVector& position) const;
    /// Emits `count` particles at once.
    void burst(const cVector& position, int count) const;
};

/// Lets POP_FIELDS list an Emitter.
void visitField(FieldVisitor& visitor, Emitter& emitter);

} // namespace pop
