#include "framework/core/internal/particles.h"

#include "framework/core/effects.h"
#include "framework/core/internal/world.h"

#include <algorithm>

namespace pop {

void burst(const cVector& position, COLORREF color, Real size) {
    if (World* world = World::current()) world->particles.burst(position, color, size);
}

void spark(const cVector& position, const cVector& velocity, COLORREF color, Real size) {
    if (World* world = World::current()) world->particles.spark(position, velocity, color, size);
}

void Particles::add(const Particle& particle) {
    constexpr std::size_t mostParticles = 20000;
    if (_particles.size() < mostParticles) _particles.push_back(particle);
}

cVector Particles::randomDirection() {
    cVector direction;
    _dice.randomUnitTriple(&direction[0], &direction[1], &direction[2]);
    return direction;
}

void Particles::burst(const cVector& position, COLORREF color, Real size) {
    if (!(size > 0)) return;
    add({position, {}, mixColors(palette::night, color, 0.55f), 3 * size, 0.25f});
    add({position, {}, color, 2.6f * size, 0.45f, true});
    const int specks = static_cast<int>(std::min(14 + 30 * size, 90.0f));
    for (int index = 0; index < specks; ++index) {
        const cVector direction = randomDirection();
        const Real speed = (5 + 7 * size) * _dice.randomReal(0.3f, 1);
        const COLORREF shade = mixColors(color, palette::paper, _dice.randomReal(0, 0.25f));
        const Real radius = (0.15f + 0.05f * size) * _dice.randomReal(0.6f, 1.3f);
        add({position + 0.8f * size * direction, speed * direction, shade, radius,
             _dice.randomReal(0.4f, 1)});
    }
}

void Particles::spark(const cVector& position, const cVector& velocity, COLORREF color, Real size) {
    const cVector scatter = 0.15f * velocity.magnitude() * randomDirection();
    add({position, velocity + scatter, color, size, _dice.randomReal(0.25f, 0.45f)});
}

void Particles::advance(Real dt) {
    _lastDt = dt;
    for (Particle& particle : _particles) particle.age += dt;
    std::erase_if(_particles, [](const Particle& each) { return each.age >= each.lifetime; });
}

void Particles::draw(cGraphics& graphics) const {
    for (const Particle& particle : _particles) {
        const Real age = std::max(particle.age - (1 - graphics.blend()) * _lastDt, 0.0f);
        const Real left = 1 - age / particle.lifetime;
        const Real spread = 1 - left * left; // fast at first, and slowing to a stop
        if (particle.isRing) {
            cColorStyle ring(FALSE, TRUE, particle.color, particle.color, 1.5f, 0, left * left);
            ring.setGlow(1);
            graphics.drawcircle(particle.origin, particle.radius * (0.3f + 0.7f * spread), &ring);
            continue;
        }
        const cVector place = particle.origin + spread * particle.lifetime / 2 * particle.velocity;
        graphics.drawglow(place, particle.radius * (0.5f + 0.5f * left), particle.color, left);
    }
}

} // namespace pop
