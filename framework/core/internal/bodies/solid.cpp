#include "framework/core/internal/bodies/solid.h"

#include <algorithm>
#include <glm/common.hpp>

namespace pop {

Bounds Bounds::swept(const cVector& travel) const {
    const glm::vec3 step = travel;
    return {lo + glm::min(step, 0.0f), hi + glm::max(step, 0.0f)};
}

Bounds Bounds::widened(Real margin) const {
    const cVector extra(margin, margin, margin);
    return {lo - extra, hi + extra};
}

bool Bounds::overlaps(const Bounds& other) const {
    return lo.x() <= other.hi.x() && other.lo.x() <= hi.x() && lo.y() <= other.hi.y() &&
           other.lo.y() <= hi.y() && lo.z() <= other.hi.z() && other.lo.z() <= hi.z();
}

Solid Solid::fromOutline(std::span<const cVector> outline, bool oneWay) {
    Solid solid;
    solid.oneWay = oneWay;
    solid.count = std::min(static_cast<int>(outline.size()), mostCorners);
    std::copy_n(outline.begin(), solid.count, solid.corners.begin());
    Real area = 0;
    for (int index = 2; index < solid.count; ++index)
        area += ((outline[index - 1] - outline[0]) * (outline[index] - outline[0])).z();
    if (area < 0) std::reverse(solid.corners.begin(), solid.corners.begin() + solid.count);
    return solid;
}

Solid Solid::fromBounds(const Bounds& bounds) {
    const auto& [lo, hi] = bounds;
    const Real z = (lo.z() + hi.z()) / 2;
    return {{{{lo.x(), lo.y(), z}, {hi.x(), lo.y(), z}, {hi.x(), hi.y(), z}, {lo.x(), hi.y(), z}}},
            4,
            {0, 0, 1},
            hi.z() - z};
}

Solid Solid::fromBox(const cMatrix& attitude, const cVector& half) {
    const cVector center = attitude.lastColumn();
    const cVector x = half.x() * attitude.column(0);
    const cVector y = half.y() * attitude.column(1);
    return {{{center - x - y, center + x - y, center + x + y, center - x + y}},
            4,
            (attitude.column(0) * attitude.column(1)).direction(),
            half.z()};
}

} // namespace pop
