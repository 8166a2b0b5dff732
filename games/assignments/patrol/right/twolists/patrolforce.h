// Another right answer: it keeps no index, but two lists, of the places ahead and those behind.
#pragma once

#include <popkit.h>

/// Steers a critter round its waypoints, for ever.
class cForcePatrol : public cForce {
public:
    /// How quickly the velocity is corrected: units/s² of acceleration for each unit/s of error.
    static constexpr Real STEERING = 5;
    /// A critter has arrived when its centre is nearer than this to its waypoint, in units.
    static constexpr Real ARRIVAL = 0.5f;

    /// Adds a place to the end of the route.
    void addWaypoint(const cVector& place) { _waypoints.push_back(place); }
    cVector force(cCritter* pcritter) override;

private:
    /// Crosses off the first waypoint, and begins a new lap if that was the only one left.
    void crossOffWaypoint();

    std::vector<cVector> _waypoints; ///< These are still to be visited in this lap, in order.
    std::vector<cVector> _visited;   ///< These have been visited in this lap, in order.
    POP_FIELDS(cForcePatrol, cForce, _waypoints, _visited)
};
