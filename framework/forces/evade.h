#pragma once

#include "framework/core/force.h"

/// Makes a critter flee from the nearest critter of a class, unless that one is already moving
/// away.
class cForceClassEvade : public cForceClass {
    DECLARE_SERIAL(cForceClassEvade)
public:
    /// A threat is ignored as moving away if the cosine of the angle between its heading and the
    /// direction to the fleeing critter is below this.
    static inline Real COSINEIGNOREANGLE = -0.8f;
    /// The critter dodges sideways if the cosine of the angle between the threat's heading and the
    /// direction to the critter is above this. The default is the cosine of PI/40.
    static inline Real COSINESMALLANGLE = 0.99691733f;
    /// The bit of cCritter::personality that decides whether a critter dodges left or right.
    static constexpr UINT TURNPERSONALITYBIT = 0x20;

    /// Makes a force that flees from critters of `pnodeclass`, and of its subclasses too if
    /// `includechildclasses` is TRUE. As in the textbook, the acceleration, in units/s², is the
    /// square of `dartacceleration`. `dartspeedup` multiplies the critter's maxspeed while it
    /// flees.
    explicit cForceClassEvade(Real dartacceleration = INTENSITY, Real dartspeedup = 1,
                              CRuntimeClass* pnodeclass = nullptr, BOOL includechildclasses = FALSE)
        : cForceClass(pnodeclass, includechildclasses), _dartspeedup(dartspeedup) {
        _intensity = dartacceleration;
    }

    cVector force(cCritter* pcritter) override;

protected:
    /// The factor by which the critter's maxspeed is multiplied while it flees.
    Real _dartspeedup;
    POP_BUILT_IN_FIELDS(cForceClassEvade, cForceClass, _dartspeedup)
};
