#pragma once

#include "framework/math/matrix.h"

/// Half a line, for finding what lies in a direction. A distance along it is a multiple of
/// `direction`, so it is in world units if that has length 1.
struct OkRay {
    cVector origin;
    cVector direction{0, 0, -1};

    /// So far along it.
    cVector pointAt(Real distance) const { return origin + distance * direction; }
    /// The direction is not made unit again, so a hit has the same distance in both frames.
    OkRay transformed(const cMatrix& matrix) const {
        return {matrix * origin, matrix.timesDirection(direction)};
    }

    // On a hit, each of these sets the distance, unless that is null. From inside, it is 0.
    /// The box is along the axes.
    bool intersectsBox(const cVector& low, const cVector& high, Real* outDistance) const;
    /// The ball is solid.
    bool intersectsSphere(const cVector& center, Real radius, Real* outDistance) const;
    /// Both faces count.
    bool intersectsTriangle(const cVector& a, const cVector& b, const cVector& c,
                            Real* outDistance) const;
};
