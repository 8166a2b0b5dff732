#include "framework/forces/seek.h"

#include "framework/core/critter.h"

IMPLEMENT_SERIAL(cForceObjectSeek, cForceObject, 0)

cVector cForceObjectSeek::force(cCritter* pcritter) {
    if (!_pnode) return {};
    const cVector correction =
        pcritter->maxspeed() * pcritter->directionTo(_pnode) - pcritter->velocity();
    if (correction.magnitude() < SMALL_REAL) return {};
    return pcritter->mass() * _intensity * correction.direction();
}
