// A wrong answer: it returns an acceleration, so a heavy guard can hardly turn.
#include "patrolforce.h"

cVector cForcePatrol::force(cCritter* pcritter) {
    if (_waypoints.empty()) return {};
    if (pcritter->position().distanceTo(_waypoints.at(_next)) < ARRIVAL)
        _next = (_next + 1) % _waypoints.size();

    const cVector toWaypoint = _waypoints.at(_next) - pcritter->position();
    const cVector wanted = pcritter->maxspeed() * toWaypoint.direction();
    return STEERING * (wanted - pcritter->velocity());
}
