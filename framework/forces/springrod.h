#pragma once

#include "framework/core/force.h"

/// A spring pulls the critter toward another, and a rod keeps it from coming too near.
class cForceObjectSpringRod : public cForceObject {
    DECLARE_SERIAL(cForceObjectSpringRod)
public:
    /// The pull is `springforce` times the distance.
    explicit cForceObjectSpringRod(cCritter* pnode = nullptr, Real rodlength = 1,
                                   Real springforce = 1)
        : cForceObject(pnode), _rodlength(rodlength) {
        _intensity = springforce;
    }

    cVector force(cCritter* pcritter) override;
    Real rodlength() const { return _rodlength; } ///< the least distance

protected:
    Real _rodlength;
    POP_BUILT_IN_FIELDS(cForceObjectSpringRod, cForceObject, _rodlength)
};
