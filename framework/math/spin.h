#pragma once

#include "framework/base/archive.h"
#include "framework/math/vector.h"

/// A rotation about an axis, by the right-hand rule. The angle is in radians, or in radians per
/// second when it is used as a critter's spin.
class cSpin {
public:
    cSpin() = default;
    /// Makes a rotation of `angle` radians about +z, which is counterclockwise in a 2D view.
    cSpin(Real angle) : _spinangle(angle) {}
    /// Makes a rotation of `angle` radians about `axis`, which may have any length.
    cSpin(Real angle, const cVector& axis) : _spinangle(angle), _spinaxis(axis.direction()) {}
    /// Makes a rotation whose axis is the vector's direction, and whose angle is its length.
    cSpin(const cVector& spinvector) : cSpin(spinvector.magnitude(), spinvector) {}

    /// The angle of the rotation, in radians.
    Real spinangle() const { return _spinangle; }
    /// The axis of the rotation, as a unit vector. The default is +z.
    const cVector& spinaxis() const { return _spinaxis; }
    /// Resets it to no rotation.
    void setZero() { *this = {}; }

    /// Multiplies the angle by `factor`, and keeps the axis, as in `dt * spin`.
    friend cSpin operator*(Real factor, cSpin spin) {
        spin._spinangle *= factor;
        return spin;
    }
    /// Saves or loads the angle and the axis.
    void Serialize(CArchive& ar) { ar.transfer(_spinangle, _spinaxis); }

private:
    Real _spinangle = 0;
    cVector _spinaxis{0, 0, 1};
};
