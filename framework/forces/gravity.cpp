#include "framework/forces/gravity.h"

#include "framework/base/archivetypes.h"
#include "framework/core/critter.h"

IMPLEMENT_SERIAL(cForceGravity, cForce, 0)
IMPLEMENT_SERIAL(cForceObjectGravity, cForceObject, 0)

cVector cForceGravity::force(cCritter* pcritter) {
    return _intensity * pcritter->mass() * _pulldirection;
}

cVector cForceObjectGravity::force(cCritter* pcritter) {
    if (!_pnode) return {};
    const Real distance = pcritter->distanceTo(_pnode);
    if (distance < SMALL_REAL) return {};
    const Real pull = _intensity * pcritter->mass() * _pnode->mass() / (distance * distance);
    return pull * pcritter->directionTo(_pnode);
}
