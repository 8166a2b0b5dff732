// Another right answer: it always steers for the front of a list, and crosses off each arrival.
#include "patrolforce.h"

cVector cForcePatrol::force(cCritter* pcritter) {
    if (_waypoints.empty()) return cVector(0, 0);

    const cVector toWaypoint = _waypoints.front() - pcritter->position();
    // This call still steers for the old waypoint, and the next call will steer for the new one.
    if (toWaypoint.magnitude() < ARRIVAL) crossOffWaypoint();

    const cVector wanted = pcritter->maxspeed() * toWaypoint.direction();
    const cVector acceleration = STEERING * (wanted - pcritter->velocity());
    return pcritter->mass() * acceleration;
}

void cForcePatrol::crossOffWaypoint() {
    _visited.push_back(_waypoints.front());
    _waypoints.erase(_waypoints.begin());
    // At the end of a lap, the visited places are the whole route, so the lists change roles.
    if (_waypoints.empty()) _waypoints.swap(_visited);
}
