#include "framework/forces/springrod.h"

#include "framework/base/archivetypes.h"
#include "framework/core/critter.h"

IMPLEMENT_SERIAL(cForceObjectSpringRod, cForceObject, 0)

cVector cForceObjectSpringRod::force(cCritter* pcritter) {
    if (!_pnode) return {};
    if (pcritter->distanceTo(_pnode) >= _rodlength)
        return _intensity * (_pnode->position() - pcritter->position());
    pcritter->moveTo(_pnode->position() + _rodlength * _pnode->directionTo(pcritter), TRUE);
    return {};
}
