#include "framework/core/internal/bodies/contacts.h"

#include "framework/core/internal/critteraccess.h"

#include <algorithm>

namespace pop {

bool isInContact(const cCritter& critter, const cCritter& obstacle) {
    return &critter != &obstacle && SolidsOf::critter(obstacle).gap(shapeOf(critter), true) < slop;
}

bool isInside(const cVector& point, const cCritter& obstacle) {
    const BodyShape speck{point, {0, 0, obstacle.moveBox().isFlat() ? Solid::endless : 0}};
    return SolidsOf::critter(obstacle).gap(speck, true) <= 0;
}

std::optional<Real> firstTouch(const cVector& start, const cVector& travel, Real radius,
                               const cCritter& obstacle) {
    radius = std::max(radius, 2 * slop);
    const BodyShape ball{start, {radius, radius, radius}, radius};
    const auto hit = SolidsOf::critter(obstacle).firstHit(ball, travel, {{0, 1}});
    return hit ? std::optional(std::max(hit->touchTime, 0.0f)) : std::nullopt;
}

cVector landBall(cCritter& ball, cCritter& obstacle, const cVector& normal) {
    const Vertical vertical = verticalOf(ball);
    if (!vertical.isGround(normal)) return normal;
    CritterAccess::standOn(ball, obstacle, normal);
    const bool standsStill = CritterAccess::isSteered(ball) && CritterAccess::rules(ball) >= 4 &&
                             vertical.level(ball.velocity()).isPracticallyZero();
    return standsStill ? vertical.up : normal;
}

// In a heap, parting one pair fully pushes each ball into its other neighbours, and so the heap
// would never be still.
Real overlapToUndo(const cCritter& ball, const cCritter& other, const cVector& toward,
                   Real overlap) {
    constexpr Real restingFall = 0.1f; // slower than a fall of this many seconds counts as rest
    const Real speed = std::abs((ball.velocity() - other.velocity()) % toward);
    if (speed >= restingFall * gravityOf(ball).magnitude() || ball.fixedflag() ||
        other.fixedflag() || CritterAccess::rules(ball) < 4)
        return overlap;
    const Real allowed = 0.03f * std::min(ball.radius(), other.radius());
    return std::max(overlap - allowed, 0.0f) / 2;
}

bool collideWithSolids(cCritter& critter, cCritter& obstacle) {
    if (!critter.solid() || !obstacle.solid() || &critter == &obstacle) return false;
    if (CritterAccess::box(critter) || critter.fixedflag()) return isInContact(critter, obstacle);

    // The ball's move is made again, as the obstacle saw it.
    const Body* box = CritterAccess::box(obstacle);
    const cVector obstacleVelocity = box ? obstacle.velocity() + box->carried : cVector();
    const Vertical vertical = verticalOf(critter);
    const Real bounciness = critter.absorberflag() ? 0 : critter.bounciness();
    Surroundings& solids = SolidsOf::critter(obstacle);
    BodyShape ball = shapeOf(critter);
    ball.center = critter.oldposition() + CritterAccess::sweptTravel(obstacle);
    cVector travel = critter.position() - ball.center;
    cVector velocity = critter.velocity() - obstacleVelocity;
    const cVector wayOut = solids.wayOut(ball, vertical);
    ball.center += wayOut;

    constexpr int mostBounces = 4;
    int bounces = 0;
    for (; bounces < mostBounces; ++bounces) {
        const auto hit = solids.firstHit(ball, travel, vertical);
        if (!hit) break;
        const cVector done = std::max(hit->touchTime, 0.0f) * travel;
        const cVector outward = landBall(critter, obstacle, hit->normal);
        ball.center += done;
        travel -= done;
        travel -= (travel % hit->normal) / (outward % hit->normal) * outward;
        velocity -= (1 + bounciness) * std::min(velocity % outward, 0.0f) * outward;
    }
    if (bounces == 0 && wayOut.isZero()) return false;
    critter.moveTo(bounces < mostBounces ? ball.center + travel : ball.center, TRUE);
    critter.setVelocity(velocity + obstacleVelocity);
    CritterAccess::expectSpeed(critter);
    return true;
}

} // namespace pop
