#pragma once

#include "framework/math/matrix.h"

/// A ray: it starts at `origin` and goes on for ever in `direction`. Use it to find what lies in
/// that direction. Distances along it are multiples of `direction`, so they are in world units if
/// that has length 1.
struct OkRay {
    cVector origin;
    cVector direction{0, 0, -1};

    /// Returns the point that is `distance` along the ray.
    cVector pointAt(Real distance) const { return origin + distance * direction; }
    /// Returns the ray transformed by a matrix. Its direction is not normalised afterward, so a hit
    /// is at the same distance along both rays.
    OkRay transformed(const cMatrix& matrix) const {
        return {matrix * origin, matrix.timesDirection(direction)};
    }

    /// Whether the ray hits the axis-aligned box with these corners. A hit sets `*outDistance`,
    /// unless that pointer is null. A ray that starts inside hits at distance 0.
    bool intersectsBox(const cVector& low, const cVector& high, Real* outDistance) const;
    /// Whether the ray hits the solid sphere. A hit sets `*outDistance`, unless that pointer is
    /// null. A ray that starts inside hits at distance 0.
    bool intersectsSphere(const cVector& center, Real radius, Real* outDistance) const;
    /// Whether the ray hits the triangle, from either side. A hit sets `*outDistance`, unless that
    /// pointer is null.
    bool intersectsTriangle(const cVector& a, const cVector& b, const cVector& c,
                            Real* outDistance) const;
};
