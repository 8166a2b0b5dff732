#include "framework/core/force.h"

#include "framework/base/internal/fields/copyfields.h"
#include "framework/base/internal/required.h"
#include "framework/base/statics.h"
#include "framework/core/critter.h"

IMPLEMENT_SERIAL(cForce, CObject, 0)
IMPLEMENT_SERIAL(cForceObject, cForce, 0)
IMPLEMENT_SERIAL(cForceClass, cForce, 0)
POP_STATICS(cForce, INTENSITY)

void cForce::copy(cForce* pforce) {
    pop::copyListedFields(*this, pop::required(pforce, "cForce::copy"));
}

cForceObject::cForceObject(cCritter* pnode) {
    _pnode = pnode;
}

cCritter* cForceObject::pnode() const {
    return _pnode;
}

void cForce::Serialize(CArchive& ar) {
    ar.transferListedFields(*this, typeid(cForce));
}
