// Particles: smoke, sparks, dust and rain.
#pragma once

#include "framework/base/fieldtypes.h"
#include "framework/graphics/colors.h"
#include "framework/math/vector.h"

#include <string>
#include <vector>

namespace pop {

/// Says how some particles look and move, and throws them into the current game:
///
///     const pop::Emitter smoke{.rate = 20, .spread = 0.3f, .colors = {CN_WHITE, CN_GRAY}};
///     smoke.emit(position()); // in update
///
/// It is a plain value, so it may be a constant, or a field that POP_FIELDS lists. The particles
/// are only decoration, as pop::burst is: they touch nothing, use none of the game's random
/// numbers, and are not saved. They outlive the emitter, and a replay shows the same ones.
struct Emitter {
    /// A file in the assets folder. With none, a particle is a soft dot, or a square if
    /// `pixelated`.
    std::string picture = {};
    Real rate = 30; ///< How many particles `emit` makes in a second.
    Real life = 1;  ///< In seconds. Each particle lives from 70% to 100% of this.
    Real speed = 2; ///< In units/s. Each particle starts at from 50% to 100% of this.
    cVector direction = cVector(0, 1); ///< The way that they are thrown.
    /// How far they stray from `direction`, in radians. The default, pi, is every way.
    Real spread = pi;
    cVector gravity = {}; ///< Their acceleration, in units/s².
    Real slowing = 0;     ///< The fraction of its speed, 0 to 1, that each one loses over its life.
    cVector area = {};    ///< The size of a box, centred on the position, in which they start.
    Real size = 0.4f;     ///< A particle's height at birth, in world units.
    Real growth = 1;      ///< Its height at the end of its life, as a multiple of `size`.
    Real spin = 0;        ///< The fastest that one turns, either way, in radians/s.
    /// Each particle blends through these over its life. They tint the picture, if there is one.
    std::vector<COLORREF> colors = {CN_WHITE};
    Real alpha = 1;       ///< From 0 to 1. It falls to 0 over the second half of a particle's life.
    bool glowing = false; ///< Whether they add light, as fire does, or only cover, as smoke does.
    bool pixelated = false; ///< Whether a picture's pixels stay crisp squares.
    int layer = 1'000'000;  ///< As for cSprite::setLayer. The default is in front of the critters.

    /// Call it once in each tick, for a steady stream of `rate` particles a second.
    void emit(const cVector& position) const;
    /// Throws this many particles at once.
    void burst(const cVector& position, int count) const;
};

/// Lets POP_FIELDS list an Emitter.
void visitField(FieldVisitor& visitor, Emitter& emitter);

} // namespace pop
