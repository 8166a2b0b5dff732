// Falling, and orbiting.
#pragma once

#include "framework/core/force.h"

/// Ordinary gravity, which accelerates a critter in one direction, whatever its mass.
class cForceGravity : public cForce {
    DECLARE_SERIAL(cForceGravity)
public:
    /// Makes gravity with an acceleration of `gravity` units/s². By default it pulls toward -y. The
    /// length of `pulldirection` multiplies the force, so give a unit vector.
    explicit cForceGravity(Real gravity = 25, const cVector& pulldirection = {0, -1})
        : cForce(gravity), _pulldirection(pulldirection) {}

    cVector force(cCritter* pcritter) override;
    BOOL isGlobalPhysicsForce() override { return TRUE; }
    /// The acceleration that this force gives any critter, in units/s².
    cVector acceleration() const { return _intensity * _pulldirection; }

protected:
    /// The direction of the pull. Its length multiplies the force.
    cVector _pulldirection;
    POP_BUILT_IN_FIELDS(cForceGravity, cForce, _pulldirection)
};

/// Pulls a critter toward another one by the inverse-square law, as a sun pulls a planet.
class cForceObjectGravity : public cForceObject {
    DECLARE_SERIAL(cForceObjectGravity)
public:
    /// Makes a pull toward `pnode`. The force is `gforce` times both masses, divided by the square
    /// of the distance.
    explicit cForceObjectGravity(cCritter* pnode = nullptr, Real gforce = INTENSITY)
        : cForceObject(pnode) {
        _intensity = gforce;
    }

    cVector force(cCritter* pcritter) override;
    BOOL isGlobalPhysicsForce() override { return TRUE; }
};
