// The force that steers each guard. brief.md says what it must do.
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
    std::vector<cVector> _waypoints;
    std::size_t _next = 0; ///< The index of the waypoint that the critter is heading for.
    POP_FIELDS(cForcePatrol, cForce, _waypoints, _next)
};
