#include "framework/core/internal/particles.h"
#include "framework/graphics/internal/graphicsaccess.h"

#include <algorithm>

namespace pop {

namespace {

/// A particle at one moment.
struct ParticleState {
    cVector place;
    Real radius;
    Real angle;
    COLORREF color;
    Real lived; ///< the fraction of its life that has passed
};

ParticleState stateOf(const Particle& particle, const ParticleLook& look, Real age) {
    const Real lived = age / particle.lifetime;
    COLORREF color = particle.color;
    if (!look.colors.empty()) {
        const int last = static_cast<int>(look.colors.size()) - 1;
        const int index = std::min(truncated(lived * last), last);
        color = mixColors(look.colors[index], look.colors[std::min(index + 1, last)],
                          lived * last - index);
    }
    return {particle.origin + age * (1 - look.slowing * lived / 2) * particle.velocity +
                age * age / 2 * look.gravity,
            particle.radius * (1 + (look.growth - 1) * lived), particle.spin * age, color, lived};
}

void drawParticleRing(cGraphics& graphics, const Particle& particle, Real lived) {
    const Real left = 1 - lived;
    const Real spread = 1 - left * left; // fast at first, and slowing to a stop
    cColorStyle ring(FALSE, TRUE, particle.color, particle.color, 1.5f, 0, left * left);
    ring.setGlow(1);
    graphics.drawcircle(particle.origin, particle.radius * (0.3f + 0.7f * spread), &ring);
}

/// `facing` turns the xy plane toward the viewer.
void drawParticlePicture(cGraphics& graphics, const SharedMesh& mesh, const cMatrix& facing,
                         const ParticleLook& look, const ParticleState& now) {
    // Fire that only added light would turn white over a bright sky, so it covers a little too.
    constexpr Real lightOfGlowing = 0.45f;
    const Real height = 2 * now.radius;
    const Real fade = std::min({1.0f, 2 * (1 - now.lived), look.fadesIn ? 10 * now.lived : 1});
    Shape& shape = GraphicsAccess::drawMesh(graphics, mesh);
    shape.model *= cMatrix::translation(now.place) * facing * cMatrix::zRotation(now.angle) *
                   cMatrix::scale(height * look.picture->width / look.picture->height, height, 1);
    shape.fill = Rgba::of(now.color, look.alpha * fade);
    shape.glow = look.glowing ? lightOfGlowing : 0;
    shape.pixelated = look.pixelated;
}

} // namespace

void Particles::draw(cGraphics& graphics) const {
    if (_groups.empty()) return;
    const Layer& world = GraphicsAccess::listOf(graphics).world;
    cMatrix facing = world.view.inverse();
    facing.setLastColumn({});
    for (const auto& [look, particles] : _groups) {
        const std::size_t firstShape = world.shapes.size();
        const SharedMesh mesh = look.picture ? particleMesh(look.picture) : nullptr;
        for (const Particle& particle : particles) {
            const Real age = std::max(particle.age - (1 - graphics.blend()) * _lastDt, 0.0f);
            const ParticleState now = stateOf(particle, look, age);
            if (look.kind == ParticleLook::Kind::picture)
                drawParticlePicture(graphics, mesh, facing, look, now);
            else if (look.kind == ParticleLook::Kind::ring)
                drawParticleRing(graphics, particle, now.lived);
            else
                graphics.drawglow(now.place, now.radius, now.color, look.alpha * (1 - now.lived));
        }
        GraphicsAccess::giveLayer(graphics, firstShape, look.layer);
    }
}

} // namespace pop
