#include "framework/critters/emitter.h"

#include "framework/assets/internal/pictures.h"
#include "framework/core/internal/world.h"
#include "framework/math/functions.h"
#include "framework/math/matrix.h"

#include <algorithm>

namespace pop {

namespace {

Image softDot() {
    constexpr int side = 64;
    Image image{side, side, {}};
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const cVector offset =
                cVector(column + 0.5f, row + 0.5f) * (2.0f / side) - cVector(1, 1);
            const Real inside = std::max(1 - offset.magnitudeSquared(), 0.0f);
            const auto alpha = static_cast<std::uint8_t>(std::lround(255 * inside * inside));
            image.rgba.insert(image.rgba.end(), {255, 255, 255, alpha});
        }
    }
    return image;
}

std::shared_ptr<const Image> pictureOf(const Emitter& emitter) {
    static const auto dot = std::make_shared<const Image>(softDot());
    static const auto square = std::make_shared<const Image>(Image{1, 1, {255, 255, 255, 255}});
    if (!emitter.picture.empty()) return picture(-1, emitter.picture, false);
    return emitter.pixelated ? square : dot;
}

/// They fan out in the plane of a flat world, and in a cone in a deep one.
cVector throwDirection(const Emitter& emitter, bool isFlat, cRandomizer& dice) {
    cVector axis =
        emitter.direction.isPracticallyZero() ? cVector::YAXIS : emitter.direction.direction();
    const Real spread = std::fmin(std::abs(emitter.spread), pi);
    if (isFlat) return cMatrix::zRotation(dice.randomReal(-spread, spread)) * axis;
    const Real along = dice.randomReal(math::cos(spread), 1);
    const Real round = dice.randomReal(0, 2 * pi);
    const cVector side = axis.defaultNormal().direction();
    const cVector outward = math::cos(round) * side + math::sin(round) * (axis * side);
    return along * axis + std::sqrt(std::max(1 - along * along, 0.0f)) * outward;
}

void throwParticles(const Emitter& emitter, World& world, const cVector& position, int count,
                    bool isStream) {
    count = std::min(count, world.particles.room());
    if (count <= 0 || !(emitter.life > 0) || !position.isFinite()) return;
    const ParticleLook look{.kind = ParticleLook::Kind::picture,
                            .picture = pictureOf(emitter),
                            .colors = emitter.colors,
                            .gravity = emitter.gravity,
                            .slowing = emitter.slowing,
                            .growth = emitter.growth,
                            .alpha = emitter.alpha,
                            .fadesIn = isStream,
                            .glowing = emitter.glowing,
                            .pixelated = emitter.pixelated,
                            .layer = emitter.layer};
    cRandomizer& dice = world.particles.dice();
    for (int index = 0; index < count; ++index) {
        Particle particle{position};
        for (int axis = 0; axis < 3; ++axis)
            particle.origin[axis] += emitter.area[axis] * dice.randomReal(-0.5f, 0.5f);
        particle.velocity = throwDirection(emitter, world.border.isFlat(), dice);
        particle.velocity *= emitter.speed * dice.randomReal(0.5f, 1);
        particle.radius = emitter.size / 2;
        particle.lifetime = emitter.life * dice.randomReal(0.7f, 1);
        particle.spin = emitter.spin * dice.randomReal(-1, 1);
        world.particles.add(look, particle);
    }
}

} // namespace

void Emitter::emit(const cVector& position) const {
    if (World* world = World::current())
        throwParticles(*this, *world, position, world->particles.dueAtRate(rate), true);
}

void Emitter::burst(const cVector& position, int count) const {
    if (World* world = World::current()) throwParticles(*this, *world, position, count, false);
}

void visitField(FieldVisitor& visitor, Emitter& emitter) {
    const auto visitAll = [&](auto&... members) {
        visitor.beginList(sizeof...(members), FieldVisitor::Shape::fixed);
        (visitField(visitor, members), ...);
        visitor.endList();
    };
    visitAll(emitter.picture, emitter.rate, emitter.life, emitter.speed, emitter.direction,
             emitter.spread, emitter.gravity, emitter.slowing, emitter.area, emitter.size,
             emitter.growth, emitter.spin, emitter.colors, emitter.alpha, emitter.glowing,
             emitter.pixelated, emitter.layer);
}

} // namespace pop
