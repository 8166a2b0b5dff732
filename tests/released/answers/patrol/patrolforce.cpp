#include "patrolforce.h"

IMPLEMENT_SERIAL(cForcePatrol, cForce, 0)

cVector cForcePatrol::force(cCritter* pcritter) {
    if (_waypoints.empty()) return {};
    if (pcritter->distanceTo(_waypoints.at(_next)) < ARRIVAL)
        _next = (_next + 1) % _waypoints.size();
    const cVector way = (_waypoints.at(_next) - pcritter->position()).direction();
    return pcritter->mass() * STEERING * (pcritter->maxspeed() * way - pcritter->velocity());
}

void cForcePatrol::copy(cForce* pforce) {
    cForce::copy(pforce);
    if (const auto* poriginal = dynamic_cast<cForcePatrol*>(pforce)) {
        _waypoints = poriginal->_waypoints;
        _next = poriginal->_next;
    }
}

void cForcePatrol::Serialize(CArchive& ar) {
    cForce::Serialize(ar);
    ar.transfer(_waypoints, _next);
}
