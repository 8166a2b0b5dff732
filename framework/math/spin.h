#pragma once

#include "framework/base/archive.h"
#include "framework/math/vector.h"

/// A turn about an axis, by the right-hand rule. As a critter's spin, the angle is per second.
class cSpin {
public:
    cSpin() = default;
    cSpin(Real angle) : _spinangle(angle) {} ///< about +z
    /// The axis may have any length.
    cSpin(Real angle, const cVector& axis) : _spinangle(angle), _spinaxis(axis.direction()) {}
    /// The vector's length is the angle.
    cSpin(const cVector& spinvector) : cSpin(spinvector.magnitude(), spinvector) {}

    Real spinangle() const { return _spinangle; }         ///< in radians
    const cVector& spinaxis() const { return _spinaxis; } ///< a unit vector
    void setZero() { *this = {}; }                        ///< no turn at all

    friend cSpin operator*(Real factor, cSpin spin) {
        spin._spinangle *= factor;
        return spin;
    }
    void Serialize(CArchive& ar) { ar.transfer(_spinangle, _spinaxis); } ///< stores or loads it

private:
    Real _spinangle = 0;
    cVector _spinaxis{0, 0, 1};
};
