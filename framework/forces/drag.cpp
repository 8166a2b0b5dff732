#include "framework/forces/drag.h"

#include "framework/base/archivetypes.h"
#include "framework/core/critter.h"

IMPLEMENT_SERIAL(cForceDrag, cForce, 0)
IMPLEMENT_SERIAL(cForceVortex, cForceDrag, 0)

cVector cForceDrag::force(cCritter* pcritter) {
    const Real area = pcritter->radius() * pcritter->radius();
    return _intensity * area * (_windvector - pcritter->velocity());
}

cVector cForceVortex::force(cCritter* pcritter) {
    _windvector = (pcritter->position() - _eyeposition).turn(_spiralangle);
    return cForceDrag::force(pcritter);
}
