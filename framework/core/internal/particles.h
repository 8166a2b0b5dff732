// The particles behind pop::Emitter, pop::burst and pop::spark. The simulation never reads them.
#pragma once

#include "framework/graphics/graphics.h"
#include "framework/math/randomizer.h"

#include <vector>

namespace pop {

/// What many particles share. pop::Emitter explains most of its fields.
struct ParticleLook {
    enum class Kind : std::uint8_t { speck, ring, picture };

    Kind kind = Kind::speck;
    std::shared_ptr<const Image> picture = {};
    std::vector<COLORREF> colors = {};
    cVector gravity = {};
    Real slowing = 1;
    Real growth = 0.5f;
    Real alpha = 1;
    bool fadesIn = false;
    bool glowing = false;
    bool pixelated = false;
    int layer = 1'000'000;

    bool operator==(const ParticleLook& other) const = default;
};

/// Its place is worked out from its age when it is drawn.
struct Particle {
    cVector origin;
    cVector velocity = {};
    COLORREF color = CN_WHITE; ///< if its look has no colours
    Real radius = 0;
    Real lifetime = 0;
    Real spin = 0;
    Real age = 0;
};

class Particles {
public:
    void burst(const cVector& position, COLORREF color, Real size);
    void spark(const cVector& position, const cVector& velocity, COLORREF color, Real size);
    /// It is dropped if there is no room.
    void add(const ParticleLook& look, const Particle& particle);
    /// How many particles a stream of this many a second owes in this tick.
    int dueAtRate(Real perSecond) const;
    /// Their own random numbers, so that they use none of the game's.
    cRandomizer& dice() { return _dice; }

    /// Call it once a tick, with 0 while paused.
    void advance(Real dt);
    void draw(cGraphics& graphics) const;
    std::size_t count() const { return _count; }
    int room() const { return mostParticles - static_cast<int>(_count); }

private:
    static constexpr int mostParticles = 20000;

    /// Those of one look are kept together, so that they take one draw call.
    struct Group {
        ParticleLook look;
        std::vector<Particle> particles;
    };

    cVector randomDirection();

    std::vector<Group> _groups;
    std::size_t _count = 0;
    cRandomizer _dice;
    double _seconds = 0;
    Real _lastDt = 0;
};

} // namespace pop
