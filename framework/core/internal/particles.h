#pragma once

#include "framework/graphics/graphics.h"
#include "framework/math/randomizer.h"

#include <vector>

namespace pop {

/// The specks and rings behind pop::burst and pop::spark.
class Particles {
public:
    void burst(const cVector& position, COLORREF color, Real size);
    void spark(const cVector& position, const cVector& velocity, COLORREF color, Real size);
    /// Call it once a tick, with 0 while paused.
    void advance(Real dt);
    void draw(cGraphics& graphics) const;
    std::size_t count() const { return _particles.size(); }

private:
    /// Its place is worked out from its age when it is drawn.
    struct Particle {
        cVector origin;
        cVector velocity;
        COLORREF color;
        Real radius;
        Real lifetime;
        bool isRing = false;
        Real age = 0;
    };

    void add(const Particle& particle);
    cVector randomDirection();

    std::vector<Particle> _particles;
    cRandomizer _dice;
    Real _lastDt = 0;
};

} // namespace pop
