// A wrong answer: it stays at the last waypoint.
#include "patrolforce.h"

cVector cForcePatrol::force(cCritter* pcritter) {
    if (_waypoints.empty()) return {};
    if (pcritter->position().distanceTo(_waypoints.at(_next)) < ARRIVAL)
        _next = std::min(_next + 1, _waypoints.size() - 1);

    const cVector toWaypoint = _waypoints.at(_next) - pcritter->position();
    const cVector wanted = pcritter->maxspeed() * toWaypoint.direction();
    return pcritter->mass() * STEERING * (wanted - pcritter->velocity());
}
