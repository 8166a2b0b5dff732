#include "framework/forces/gravity.h"

#include "framework/base/archivetypes.h"
#include "framework/core/internal/critteraccess.h"

IMPLEMENT_SERIAL(cForceGravity, cForce, 0)
IMPLEMENT_SERIAL(cForceObjectGravity, cForceObject, 0)

cVector cForceGravity::force(cCritter* pcritter) {
    return _intensity * pcritter->mass() * _pulldirection;
}

cVector pop::gravityOf(const cCritter& critter) {
    const OwnedArray<cForce>& forces = CritterAccess::forces(critter);
    cVector sum;
    for (int index = 0; index < forces.GetSize(); ++index)
        if (const auto* gravity = dynamic_cast<const cForceGravity*>(forces[index]))
            sum += gravity->acceleration();
    return sum;
}

cVector cForceObjectGravity::force(cCritter* pcritter) {
    if (!_pnode) return {};
    const Real distance = pcritter->distanceTo(_pnode);
    if (distance < SMALL_REAL) return {};
    const Real pull = _intensity * pcritter->mass() * _pnode->mass() / (distance * distance);
    return pull * pcritter->directionTo(_pnode);
}
