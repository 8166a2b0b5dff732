#include "framework/core/internal/bodies/sweep.h"

#include <algorithm>
#include <limits>

namespace pop {

namespace {

constexpr Real never = std::numeric_limits<Real>::infinity();

cVector edgeOf(const Solid& solid, int index) {
    return solid.corners[(index + 1) % solid.count] - solid.corners[index];
}

/// A box and a convex solid are apart exactly if their projections are apart on one of a few axes.
/// (This is the separating axis theorem.) It calls `use(normal, gap)` for both directions of each
/// of those axes, until that returns false.
template <class Use> void forEachSeparatingAxis(const BodyShape& box, const Solid& solid, Use use) {
    bool wanted = true;
    const auto project = [&](cVector axis) {
        if (!wanted || axis.normalizeAndReturnMagnitude() < 1e-4f) return;
        Real lo = never;
        Real hi = -never;
        for (int index = 0; index < solid.count; ++index) {
            const Real along = (solid.corners[index] - box.center) % axis;
            lo = std::min(lo, along);
            hi = std::max(hi, along);
        }
        const Real reach = std::abs(axis.x()) * box.half.x() + std::abs(axis.y()) * box.half.y() +
                           std::abs(axis.z()) * box.half.z() +
                           std::abs(axis % solid.axis) * solid.halfDepth;
        wanted = use(axis, -hi - reach) && use(-axis, lo - reach);
    };
    constexpr std::array<cVector, 3> boxAxes = {{{0, 1, 0}, {1, 0, 0}, {0, 0, 1}}};
    // Most of the triangles round a box are told apart from it by their own planes.
    if (solid.isThin()) project(solid.axis);
    for (const cVector& axis : boxAxes) project(axis);
    const bool facesZ = solid.axis.x() == 0 && solid.axis.y() == 0;
    for (int index = 0; index < solid.count && wanted; ++index) {
        const cVector edge = edgeOf(solid, index);
        if (facesZ ? edge.x() != 0 && edge.y() != 0 : !solid.isThin()) project(edge * solid.axis);
        if (facesZ) continue;
        for (const cVector& axis : boxAxes) project(edge.direction() * axis);
    }
    if (facesZ || solid.isThin()) return;
    project(solid.axis);
    for (const cVector& axis : boxAxes) project(solid.axis * axis);
}

Separation boxSeparation(const BodyShape& box, const Solid& solid) {
    Separation widest{-never, {}};
    forEachSeparatingAxis(box, solid, [&](const cVector& normal, Real gap) {
        if (gap > widest.gap) widest = {gap, normal};
        return gap < 4 * slop;
    });
    return widest;
}

// The box is inside from when the last axis closes until the first one opens again.
std::optional<Impact> sweepBox(const BodyShape& box, const cVector& travel, const Solid& solid) {
    Impact entry{0, -never, {}};
    Real exitTime = never;
    forEachSeparatingAxis(box, solid, [&](const cVector& normal, Real gap) {
        const Real closing = -(travel % normal);
        if (closing > 0) {
            const Real time = (gap + slop) / closing;
            if (time > entry.overlapTime) entry = {gap / closing, time, normal};
        } else if (gap > -slop) {
            exitTime = -never;
        } else if (closing < 0) {
            exitTime = std::min(exitTime, (gap + slop) / closing);
        }
        return entry.overlapTime < exitTime;
    });
    if (entry.overlapTime >= exitTime || entry.touchTime >= 1) return std::nullopt;
    if (entry.overlapTime >= 0) return entry;
    // It is inside already, and may go any way but deeper.
    const cVector outward = boxSeparation(box, solid).normal;
    if (travel % outward >= 0) return std::nullopt;
    return Impact{0, -1, outward};
}

/// From the solid's outline to a point, within the plane of that.
Separation outlineSeparation(const cVector& point, const Solid& solid) {
    Separation face{-never, {}};
    Separation nearest{never, {}};
    for (int index = 0; index < solid.count; ++index) {
        const cVector edge = edgeOf(solid, index);
        if (edge.isZero()) continue;
        cVector offset = point - solid.corners[index];
        offset -= (offset % solid.axis) * solid.axis;
        const cVector outward = (edge * solid.axis).direction();
        const Separation beyond{offset % outward, outward};
        if (beyond.gap > face.gap) face = beyond;
        const Real along = offset % edge / edge.magnitudeSquared();
        const cVector fromEnd = along < 0 ? offset : offset - edge;
        const Separation apart = along >= 0 && along <= 1
                                     ? Separation{std::abs(beyond.gap), outward}
                                     : Separation{fromEnd.magnitude(), fromEnd.direction()};
        if (beyond.gap >= 0 && apart.gap < nearest.gap) nearest = apart;
    }
    return face.gap >= 0 ? nearest : face;
}

Separation ballSeparation(const BodyShape& ball, const Solid& solid) {
    const Real height = (ball.center - solid.corners[0]) % solid.axis;
    const Separation end{std::abs(height) - solid.halfDepth, height < 0 ? -solid.axis : solid.axis};
    const Separation side = outlineSeparation(ball.center, solid);
    // A ball of a flat world has no end along z, and so meets only the sides.
    const bool flat = ball.half.z() > ball.radius;
    Separation result = side.gap > end.gap || flat ? side : end;
    if (side.gap > 0 && end.gap > 0 && !flat) {
        result.normal = side.gap * side.normal + end.gap * end.normal;
        result.gap = result.normal.normalizeAndReturnMagnitude();
    }
    return {result.gap - ball.radius, result.normal};
}

// A convex solid lies wholly behind the plane through its nearest point. So the ball can safely go
// as far as that plane, and measure again. (This is conservative advancement.)
std::optional<Impact> sweepBall(const BodyShape& ball, const cVector& travel, const Solid& solid) {
    constexpr int mostSteps = 24;
    if (solid.isThin()) {
        const Real before = (ball.center - solid.corners[0]) % solid.axis;
        const Real after = before + travel % solid.axis;
        if (std::min(before, after) > ball.half.z() || std::max(before, after) < -ball.half.z())
            return std::nullopt; // it stays on one side of the triangle's plane
    }
    Real time = 0;
    for (int step = 0; step < mostSteps; ++step) {
        const auto [gap, normal] = ballSeparation(ball.movedBy(time * travel), solid);
        const Real closing = -(travel % normal);
        if (!(closing > 0) || time + gap / closing >= 1) break;
        if (gap < -0.75f * slop)
            return Impact{time + gap / closing, time + (gap + slop) / closing, normal};
        time += (gap + slop) / closing;
    }
    return std::nullopt;
}

} // namespace

Separation separation(const BodyShape& shape, const Solid& solid) {
    return shape.radius > 0 ? ballSeparation(shape, solid) : boxSeparation(shape, solid);
}

std::optional<Impact> sweep(const BodyShape& shape, const cVector& travel, const Solid& solid) {
    if (travel.isZero()) return std::nullopt;
    return shape.radius > 0 ? sweepBall(shape, travel, solid) : sweepBox(shape, travel, solid);
}

} // namespace pop
