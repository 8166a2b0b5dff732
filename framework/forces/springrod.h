#pragma once

#include "framework/core/force.h"

/// Ties a critter to another one. A spring pulls it closer, and a rod keeps it at a minimum
/// distance.
class cForceObjectSpringRod : public cForceObject {
    DECLARE_SERIAL(cForceObjectSpringRod)
public:
    /// Ties the critter to `pnode`. The pull is `springforce` times the distance between their
    /// centres, and `rodlength` is the minimum for that distance.
    explicit cForceObjectSpringRod(cCritter* pnode = nullptr, Real rodlength = 1,
                                   Real springforce = 1)
        : cForceObject(pnode), _rodlength(rodlength) {
        _intensity = springforce;
    }

    cVector force(cCritter* pcritter) override;
    /// The minimum distance between the two critters' centres, in world units.
    Real rodlength() const { return _rodlength; }

protected:
    Real _rodlength;
    POP_BUILT_IN_FIELDS(cForceObjectSpringRod, cForceObject, _rodlength)
};
