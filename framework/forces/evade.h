#pragma once

#include "framework/core/force.h"

/// Darts away from the nearest critter of a class, unless that one is leaving already.
class cForceClassEvade : public cForceClass {
    DECLARE_SERIAL(cForceClassEvade)
public:
    /// The cosines are of the angle between the threat's heading and the way to its victim.
    static inline Real COSINEIGNOREANGLE = -0.8f;
    static inline Real COSINESMALLANGLE = 0.99691733f; ///< of PI/40
    static constexpr UINT TURNPERSONALITYBIT = 0x20;

    /// As in the book, the acceleration is the square of `dartacceleration`.
    explicit cForceClassEvade(Real dartacceleration = INTENSITY, Real dartspeedup = 1,
                              CRuntimeClass* pnodeclass = nullptr, BOOL includechildclasses = FALSE)
        : cForceClass(pnodeclass, includechildclasses), _dartspeedup(dartspeedup) {
        _intensity = dartacceleration;
    }

    cVector force(cCritter* pcritter) override;

protected:
    Real _dartspeedup; ///< multiplies the critter's maxspeed while it flees
    POP_BUILT_IN_FIELDS(cForceClassEvade, cForceClass, _dartspeedup)
};
