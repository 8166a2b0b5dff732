// A wrong answer: it goes on only when it is much nearer than ARRIVAL.
#include "patrolforce.h"

cVector cForcePatrol::force(cCritter* pcritter) {
    if (_waypoints.empty()) return {};
    if (pcritter->position().distanceTo(_waypoints.at(_next)) < ARRIVAL / 2)
        _next = (_next + 1) % _waypoints.size();

    const cVector toWaypoint = _waypoints.at(_next) - pcritter->position();
    const cVector wanted = pcritter->maxspeed() * toWaypoint.direction();
    return pcritter->mass() * STEERING * (wanted - pcritter->velocity());
}
