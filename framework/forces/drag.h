// Friction with the air, which may be still, blowing or whirling.
#pragma once

#include "framework/core/force.h"

/// Air resistance, which gradually changes a critter's velocity to match the wind's. The force
/// grows with the square of the radius and the mass with its cube, so small critters respond
/// sooner.
class cForceDrag : public cForce {
    DECLARE_SERIAL(cForceDrag)
public:
    /// Makes a drag force whose strength is `friction`. `windvector` is the wind's velocity, in
    /// units/s. With no wind, the default, the force slows the critter to a stop.
    explicit cForceDrag(Real friction = 0.5f, const cVector& windvector = {})
        : cForce(friction), _windvector(windvector) {}

    cVector force(cCritter* pcritter) override;
    BOOL isGlobalPhysicsForce() override { return TRUE; }

protected:
    cVector _windvector;
    POP_BUILT_IN_FIELDS(cForceDrag, cForce, _windvector)
};

/// A whirlpool: drag in a wind that circles a centre point, which is called the eye.
class cForceVortex : public cForceDrag {
    DECLARE_SERIAL(cForceVortex)
public:
    /// Makes a whirlpool round `eyeposition`. `spiralangle` is the wind's direction, in radians
    /// counterclockwise from straight outward. At pi/2 the wind blows in circles, and a larger
    /// angle, such as the default, draws critters in.
    explicit cForceVortex(Real friction = 0.5f, Real spiralangle = 0.6f * pop::pi,
                          const cVector& eyeposition = {})
        : cForceDrag(friction), _spiralangle(spiralangle), _eyeposition(eyeposition) {}

    cVector force(cCritter* pcritter) override;

protected:
    Real _spiralangle;
    cVector _eyeposition;
    POP_BUILT_IN_FIELDS(cForceVortex, cForceDrag, _spiralangle, _eyeposition)
};
