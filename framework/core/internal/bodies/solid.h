// The one shape that walls, boxes and levels are made of, as far as a moving body can tell.
#pragma once

#include "framework/math/matrix.h"

#include <array>
#include <span>

namespace pop {

/// A region of the world whose sides are parallel to the axes.
struct Bounds {
    cVector lo;
    cVector hi;

    static Bounds around(const cVector& center, const cVector& half) {
        return {center - half, center + half};
    }
    /// The region that it passes through, as it moves by `travel`.
    Bounds swept(const cVector& travel) const;
    Bounds widened(Real margin) const;
    bool overlaps(const Bounds& other) const;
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

    std::array<cVector, mostCorners> corners; ///< counter-clockwise about `axis`
    int count = 0;                            ///< how many of the corners are in use
    cVector axis{0, 0, 1};                    ///< a unit vector, perpendicular to the polygon
    Real halfDepth = endless;
    bool oneWay = false; ///< it stops only what comes down on it
};

} // namespace pop
