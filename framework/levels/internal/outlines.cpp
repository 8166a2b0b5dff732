#include "framework/levels/internal/outlines.h"

#include <algorithm>

namespace pop {

namespace {

/// It is positive if the way from `a` through `b` to `c` turns counterclockwise.
Real turnAt(const cVector& a, const cVector& b, const cVector& c) {
    return ((b - a) * (c - b)).z();
}

Outline cornerWithNeighbours(const Outline& polygon, std::size_t index) {
    const std::size_t count = polygon.size();
    return {polygon[(index + count - 1) % count], polygon[index], polygon[(index + 1) % count]};
}

Real turnAt(const Outline& polygon, std::size_t index) {
    const std::size_t count = polygon.size();
    return turnAt(polygon[(index + count - 1) % count], polygon[index],
                  polygon[(index + 1) % count]);
}

bool fitsOneSolid(const Outline& polygon) {
    if (polygon.size() > Solid::mostCorners) return false;
    // Every corner must be on the inner side of every edge, which also rules out a star.
    for (std::size_t index = 0; index < polygon.size(); ++index)
        for (const cVector& corner : polygon)
            if (turnAt(polygon[index], polygon[(index + 1) % polygon.size()], corner) < 0)
                return false;
    return true;
}

/// An ear is a convex corner whose triangle has no other corner in it.
bool isEar(const Outline& polygon, std::size_t index) {
    if (turnAt(polygon, index) < 0) return false;
    const Outline ear = cornerWithNeighbours(polygon, index);
    return std::none_of(polygon.begin(), polygon.end(), [&](const cVector& point) {
        return point != ear[0] && point != ear[1] && point != ear[2] &&
               turnAt(ear[0], ear[1], point) >= 0 && turnAt(ear[1], ear[2], point) >= 0 &&
               turnAt(ear[2], ear[0], point) >= 0;
    });
}

/// Drops each corner that repeats the last one, or is on a straight edge.
void dropIdleCorners(Outline& polygon) {
    for (std::size_t index = polygon.size(); index-- > 0 && polygon.size() > 2;)
        if (turnAt(polygon, index) == 0)
            polygon.erase(polygon.begin() + static_cast<std::ptrdiff_t>(index));
}

bool areApartAlong(const cVector& axis, std::span<const cVector> first,
                   std::span<const cVector> second) {
    const auto extent = [&](std::span<const cVector> points) {
        std::pair<Real, Real> range(BIG_REAL, -BIG_REAL);
        for (const cVector& point : points) {
            const Real along = (point - first[0]) % axis;
            range = {std::min(range.first, along), std::max(range.second, along)};
        }
        return range;
    };
    const auto [firstLo, firstHi] = extent(first);
    const auto [secondLo, secondHi] = extent(second);
    return firstHi < secondLo || secondHi < firstLo;
}

} // namespace

// This is ear clipping, which stops as soon as what is left is convex.
std::vector<Outline> convexPiecesOf(Outline polygon) {
    Real area = 0;
    for (std::size_t index = 2; index < polygon.size(); ++index)
        area += turnAt(polygon[0], polygon[index - 1], polygon[index]);
    if (area < 0) std::reverse(polygon.begin(), polygon.end());

    std::vector<Outline> pieces;
    std::size_t index = 0;
    for (dropIdleCorners(polygon); polygon.size() > 3 && !fitsOneSolid(polygon);
         dropIdleCorners(polygon)) {
        // A polygon that crosses itself may have no ear, and then any corner has to do.
        for (std::size_t tried = 0; tried < polygon.size(); ++tried, ++index)
            if (isEar(polygon, index % polygon.size())) break;
        index %= polygon.size();
        if (turnAt(polygon, index) > 0) pieces.push_back(cornerWithNeighbours(polygon, index));
        polygon.erase(polygon.begin() + static_cast<std::ptrdiff_t>(index));
    }
    if (polygon.size() >= 3) pieces.push_back(polygon);
    return pieces;
}

Bounds boundsOfPoints(std::span<const cVector> points) {
    glm::vec3 lo = points[0];
    glm::vec3 hi = points[0];
    for (const cVector& point : points) {
        lo = glm::min(lo, glm::vec3(point));
        hi = glm::max(hi, glm::vec3(point));
    }
    return {lo, hi};
}

bool touchesInPlane(std::span<const cVector> points, const Bounds& region) {
    const Bounds own = boundsOfPoints(points);
    return own.lo.x() <= region.hi.x() && region.lo.x() <= own.hi.x() &&
           own.lo.y() <= region.hi.y() && region.lo.y() <= own.hi.y();
}

// Two convex shapes are apart only if there is an axis along which their shadows do not overlap.
bool outlinesMeet(std::span<const cVector> first, std::span<const cVector> second) {
    for (const std::span<const cVector> outline : {first, second}) {
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const cVector edge = outline[(index + 1) % outline.size()] - outline[index];
            if (areApartAlong({-edge.y(), edge.x()}, first, second)) return false;
            if (outline.size() == 2 && areApartAlong(edge, first, second)) return false;
        }
    }
    return true;
}

} // namespace pop
