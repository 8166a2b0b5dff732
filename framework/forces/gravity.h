// Falling, and orbiting.
#pragma once

#include "framework/core/force.h"

/// Speeds up every critter alike, in one direction.
class cForceGravity : public cForce {
    DECLARE_SERIAL(cForceGravity)
public:
    /// `gravity` is in units a second, gained in each second.
    explicit cForceGravity(Real gravity = 25, const cVector& pulldirection = {0, -1})
        : cForce(gravity), _pulldirection(pulldirection) {}

    cVector force(cCritter* pcritter) override;
    BOOL isGlobalPhysicsForce() override { return TRUE; }
    cVector acceleration() const { return _intensity * _pulldirection; } ///< in units/s²

protected:
    cVector _pulldirection; ///< its length multiplies the force
    POP_BUILT_IN_FIELDS(cForceGravity, cForce, _pulldirection)
};

/// Pulls toward another critter by the inverse-square law.
class cForceObjectGravity : public cForceObject {
    DECLARE_SERIAL(cForceObjectGravity)
public:
    /// The pull is `gforce` times both masses, over the distance squared.
    explicit cForceObjectGravity(cCritter* pnode = nullptr, Real gforce = INTENSITY)
        : cForceObject(pnode) {
        _intensity = gforce;
    }

    cVector force(cCritter* pcritter) override;
    BOOL isGlobalPhysicsForce() override { return TRUE; }
};
