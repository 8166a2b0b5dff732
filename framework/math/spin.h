#pragma once

#include "framework/base/archive.h"
#include "framework/math/vector.h"

/// A turn about an axis, by the right-hand rule. As a critter's spin, the angle is per second.
class cSpin {
public:
    cSpin() = default;
    cSpin(Real angle) : _spinangle(angle) {}
    cSpin(Real angle, const cVector& axis) : _spinangle(angle), _spinaxis(axis.direction()) {}
    /// The vector's length is the angle.
    cSpin(const cVector& spinvector) : cSpin(spinvector.magnitude(), spinvector) {}

    Real spinangle() const { return _spinangle; }
    const cVector& spinaxis() const { return _spinaxis; }
    void setZero() { *this = {}; }

    friend cSpin operator*(Real factor, cSpin spin) {
        spin._spinangle *= factor;
        return spin;
    }
    void Serialize(CArchive& ar) { ar.transfer(_spinangle, _spinaxis); }

private:
    Real _spinangle = 0;
    cVector _spinaxis{0, 0, 1};
};
