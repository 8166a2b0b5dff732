// A wrong answer: it never subtracts the velocity, so a guard swings wide of its waypoints.
#include "patrolforce.h"

cVector cForcePatrol::force(cCritter* pcritter) {
    if (_waypoints.empty()) return {};
    if (pcritter->position().distanceTo(_waypoints.at(_next)) < ARRIVAL)
        _next = (_next + 1) % _waypoints.size();

    const cVector toWaypoint = _waypoints.at(_next) - pcritter->position();
    const cVector wanted = pcritter->maxspeed() * toWaypoint.direction();
    return pcritter->mass() * STEERING * wanted;
}
