#include "framework/forces/drag.h"

#include "framework/base/archivetypes.h"
#include "framework/core/critter.h"

IMPLEMENT_SERIAL(cForceDrag, cForce, 0)
IMPLEMENT_SERIAL(cForceVortex, cForceDrag, 0)

cVector cForceDrag::force(cCritter* pcritter) {
    const Real area = pcritter->radius() * pcritter->radius();
    return _intensity * area * (_windvector - pcritter->velocity());
}

void cForceDrag::copy(cForce* pforce) {
    cForce::copy(pforce);
    if (const auto* original = dynamic_cast<cForceDrag*>(pforce))
        _windvector = original->_windvector;
}

cVector cForceVortex::force(cCritter* pcritter) {
    _windvector = (pcritter->position() - _eyeposition).turn(_spiralangle);
    return cForceDrag::force(pcritter);
}

void cForceVortex::copy(cForce* pforce) {
    cForceDrag::copy(pforce);
    if (const auto* original = dynamic_cast<cForceVortex*>(pforce)) {
        _spiralangle = original->_spiralangle;
        _eyeposition = original->_eyeposition;
    }
}

void cForceDrag::Serialize(CArchive& ar) {
    cForce::Serialize(ar);
    ar.transfer(_windvector);
}

void cForceVortex::Serialize(CArchive& ar) {
    cForceDrag::Serialize(ar);
    ar.transfer(_spiralangle, _eyeposition);
}
