#include "framework/core/force.h"

#include "framework/base/internal/required.h"
#include "framework/base/statics.h"
#include "framework/core/critter.h"

IMPLEMENT_SERIAL(cForce, CObject, 0)
IMPLEMENT_SERIAL(cForceObject, cForce, 0)
IMPLEMENT_SERIAL(cForceClass, cForce, 0)
POP_STATICS(cForce, INTENSITY)

void cForce::copy(cForce* pforce) {
    _intensity = pop::required(pforce, "cForce::copy")._intensity;
}

cForceObject::cForceObject(cCritter* pnode) {
    _pnode = pnode;
}

cCritter* cForceObject::pnode() const {
    return _pnode;
}

void cForceObject::copy(cForce* pforce) {
    cForce::copy(pforce);
    if (const auto* original = dynamic_cast<cForceObject*>(pforce)) _pnode = original->_pnode;
}

void cForceClass::copy(cForce* pforce) {
    cForce::copy(pforce);
    if (const auto* original = dynamic_cast<cForceClass*>(pforce)) {
        _pnodeclass = original->_pnodeclass;
        _includechildclasses = original->_includechildclasses;
    }
}

void cForce::Serialize(CArchive& ar) {
    ar.noteBaseCall();
    ar.transfer(_intensity);
}

void cForceObject::Serialize(CArchive& ar) {
    cForce::Serialize(ar);
    ar.transfer(_pnode);
}

void cForceClass::Serialize(CArchive& ar) {
    cForce::Serialize(ar);
    ar.transfer(_pnodeclass, _includechildclasses);
}
