#pragma once

#include <popkit.h>

/// Steers a critter round its waypoints, for ever.
class cForcePatrol : public cForce {
    DECLARE_SERIAL(cForcePatrol)
public:
    static constexpr Real STEERING = 5; ///< for each second
    static constexpr Real ARRIVAL = 0.5f;

    void addWaypoint(const cVector& place) { _waypoints.push_back(place); }
    cVector force(cCritter* pcritter) override;
    void copy(cForce* pforce) override;
    void Serialize(CArchive& ar) override;

private:
    std::vector<cVector> _waypoints;
    std::size_t _next = 0;
};
