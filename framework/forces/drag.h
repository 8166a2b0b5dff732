// Friction with the air, which may be still, blowing or whirling.
#pragma once

#include "framework/core/force.h"

/// Brings a critter's velocity round to the wind's. A small critter is caught up sooner.
class cForceDrag : public cForce {
    DECLARE_SERIAL(cForceDrag)
public:
    /// With no wind, it is friction.
    explicit cForceDrag(Real friction = 0.5f, const cVector& windvector = {})
        : cForce(friction), _windvector(windvector) {}

    cVector force(cCritter* pcritter) override;
    BOOL isGlobalPhysicsForce() override { return TRUE; }

protected:
    cVector _windvector;
    POP_BUILT_IN_FIELDS(cForceDrag, cForce, _windvector)
};

/// Drag in a wind that circles an eye. Past a quarter turn, the spiral angle draws critters in.
class cForceVortex : public cForceDrag {
    DECLARE_SERIAL(cForceVortex)
public:
    /// The angle is from straight outward, counterclockwise.
    explicit cForceVortex(Real friction = 0.5f, Real spiralangle = 0.6f * pop::pi,
                          const cVector& eyeposition = {})
        : cForceDrag(friction), _spiralangle(spiralangle), _eyeposition(eyeposition) {}

    cVector force(cCritter* pcritter) override;

protected:
    Real _spiralangle;
    cVector _eyeposition;
    POP_BUILT_IN_FIELDS(cForceVortex, cForceDrag, _spiralangle, _eyeposition)
};
