// The one shape that walls, boxes and levels are made of, as far as a moving body can tell.
#pragma once

#include "framework/math/matrix.h"

#include <array>
#include <glm/common.hpp>
#include <optional>
#include <span>

namespace pop {

/// A region of the world whose sides are parallel to the axes.
struct Bounds {
    cVector lo;
    cVector hi;

    static Bounds around(const cVector& center, const cVector& half) {
        return {center - half, center + half};
    }
    cVector center() const { return (lo + hi) / 2; }
    /// The region that it passes through, as it moves by `travel`.
    Bounds swept(const cVector& travel) const;
    Bounds widened(Real margin) const;
    /// The least region that holds this one after it has been moved, turned and scaled.
    Bounds transformed(const cMatrix& matrix) const;
    Bounds including(const cVector& point) const {
        return {glm::min<3, Real, glm::defaultp>(lo, point),
                glm::max<3, Real, glm::defaultp>(hi, point)};
    }
    bool overlaps(const Bounds& other) const {
        return lo.x() <= other.hi.x() && other.lo.x() <= hi.x() && lo.y() <= other.hi.y() &&
               other.lo.y() <= hi.y() && lo.z() <= other.hi.z() && other.lo.z() <= hi.z();
    }
};

/// A convex prism: a flat polygon that reaches `halfDepth` to each side of its plane.
struct Solid {
    static constexpr int mostCorners = 8;
    /// The half depth of a solid that cannot be passed in front or behind.
    static constexpr Real endless = 1e6f;

    /// A convex polygon in the plane z = 0, of 2 to `mostCorners` corners in either order. It has
    /// no end along z.
    static Solid fromOutline(std::span<const cVector> outline, bool oneWay = false);
    static Solid fromBounds(const Bounds& bounds);
    /// A box with any attitude. `half` is half its size along each of its own axes.
    static Solid fromBox(const cMatrix& attitude, const cVector& half);
    /// One with no thickness. It is nothing if the triangle is too thin to have a plane.
    static std::optional<Solid> fromTriangle(const cVector& a, const cVector& b, const cVector& c);

    bool isThin() const { return halfDepth == 0; }

    std::array<cVector, mostCorners> corners; ///< counter-clockwise about `axis`
    int count = 0;                            ///< how many of the corners are in use
    cVector axis{0, 0, 1};                    ///< a unit vector, perpendicular to the polygon
    Real halfDepth = endless;
    bool oneWay = false; ///< it stops only what comes down on it
};

} // namespace pop
