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

void Particles::add(const ParticleLook& look, const Particle& particle) {
    if (room() == 0) return;
    // A game may vary its looks without end, so only the latest groups are searched.
    constexpr std::ptrdiff_t mostSearched = 64;
    const auto last = _groups.rbegin() + std::min<std::ptrdiff_t>(mostSearched, _groups.size());
    const auto found =
        std::find_if(_groups.rbegin(), last, [&](const Group& each) { return each.look == look; });
    Group& group = found != last ? *found : _groups.emplace_back(Group{look, {}});
    group.particles.push_back(particle);
    ++_count;
}

int Particles::dueAtRate(Real perSecond) const {
    if (!(perSecond > 0)) return 0;
    const double due =
        std::floor(perSecond * _seconds) - std::floor(perSecond * (_seconds - _lastDt));
    return static_cast<int>(std::fmin(due, mostParticles));
}

cVector Particles::randomDirection() {
    cVector direction;
    _dice.randomUnitTriple(&direction[0], &direction[1], &direction[2]);
    return direction;
}

void Particles::burst(const cVector& position, COLORREF color, Real size) {
    if (!(size > 0)) return;
    add({.alpha = 0.55f}, {position, {}, color, 3 * size, 0.25f});
    add({.kind = ParticleLook::Kind::ring}, {position, {}, color, 2.6f * size, 0.45f});
    const int specks = static_cast<int>(std::min(14 + 30 * size, 90.0f));
    for (int index = 0; index < specks; ++index) {
        const cVector direction = randomDirection();
        const Real speed = (5 + 7 * size) * _dice.randomReal(0.3f, 1);
        const COLORREF shade = mixColors(color, palette::paper, _dice.randomReal(0, 0.25f));
        const Real radius = (0.15f + 0.05f * size) * _dice.randomReal(0.6f, 1.3f);
        add({}, {position + 0.8f * size * direction, speed * direction, shade, radius,
                 _dice.randomReal(0.4f, 1)});
    }
}

void Particles::spark(const cVector& position, const cVector& velocity, COLORREF color, Real size) {
    const cVector scatter = 0.15f * velocity.magnitude() * randomDirection();
    add({}, {position, velocity + scatter, color, size, _dice.randomReal(0.25f, 0.45f)});
}

void Particles::advance(Real dt) {
    _lastDt = dt;
    _seconds += dt;
    for (Group& group : _groups) {
        for (Particle& particle : group.particles) particle.age += dt;
        _count -= std::erase_if(group.particles,
                                [](const Particle& each) { return each.age >= each.lifetime; });
    }
    std::erase_if(_groups, [](const Group& group) { return group.particles.empty(); });
}

} // namespace pop
