#include "framework/core/internal/bodies/solid.h"

#include <algorithm>

namespace pop {

Bounds Bounds::swept(const cVector& travel) const {
    const glm::vec3 step = travel;
    return {lo + glm::min(step, 0.0f), hi + glm::max(step, 0.0f)};
}

Bounds Bounds::widened(Real margin) const {
    const cVector extra(margin, margin, margin);
    return {lo - extra, hi + extra};
}

Bounds Bounds::transformed(const cMatrix& matrix) const {
    cVector half;
    for (int axis = 0; axis < 3; ++axis)
        half += (hi[axis] - lo[axis]) / 2 * cVector(glm::abs(glm::vec3(matrix.column(axis))));
    return around(matrix * center(), half);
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

std::optional<Solid> Solid::fromTriangle(const cVector& a, const cVector& b, const cVector& c) {
    const cVector normal = (b - a) * (c - a);
    const Real twiceArea = normal.magnitude();
    if (!(twiceArea > 1e-12f)) return std::nullopt;
    return Solid{{{a, b, c}}, 3, normal / twiceArea, 0};
}

} // namespace pop
