#include "framework/forces/evade.h"

#include "framework/base/statics.h"
#include "framework/core/biota.h"

IMPLEMENT_SERIAL(cForceClassEvade, cForceClass, 0)
POP_STATICS(cForceClassEvade, COSINEIGNOREANGLE, COSINESMALLANGLE)

cVector cForceClassEvade::force(cCritter* pcritter) {
    const cBiota* pbiota = pcritter->pownerbiota();
    cCritter* pthreat =
        pbiota ? pbiota->pickClosestCritter(pcritter, _pnodeclass, _includechildclasses) : nullptr;
    cVector escape = pthreat ? pthreat->directionTo(pcritter) : cVector();
    if (!pthreat || escape % pthreat->tangent() < COSINEIGNOREANGLE) {
        pcritter->restoreMaxspeed();
        return {};
    }
    // Running straight ahead of a bullet is no escape, so step aside.
    if (escape % pthreat->tangent() > COSINESMALLANGLE)
        escape.turn(pcritter->personality() & TURNPERSONALITYBIT ? pop::pi / 2 : -pop::pi / 2);

    pcritter->setTempMaxspeed(_dartspeedup * pcritter->maxspeedstandard());
    const cVector correction = pcritter->maxspeed() * escape - pcritter->velocity();
    if (correction.magnitude() < SMALL_REAL) return {};
    return pcritter->mass() * _intensity * _intensity * correction.direction();
}
