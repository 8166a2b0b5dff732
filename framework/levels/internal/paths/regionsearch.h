// A rough way across a large map, as a chain of regions.
#pragma once

#include "framework/levels/internal/paths/regions.h"

namespace pop {

/// A breadth-first search outward from the goal's region. It serves any number of starts.
class RegionSearch {
public:
    explicit RegionSearch(const Regions& regions)
        : _regions(regions), _steps(regions.limit(), unreached), _ways(regions.limit()) {}

    /// Searches all that is connected to the region.
    void restart(int goalRegion);
    /// Call it when a cell opens or closes.
    void forget() { _goal = noGoal; }
    bool isFor(int goalRegion) const { return _goal == goalRegion; }

    bool reaches(int region) const { return _steps[region] != unreached; }
    /// The start, which must have been reached, and then the next few regions on the way.
    std::vector<int> chainFrom(int start, std::size_t mostRegions) const;

private:
    static constexpr int unreached = -1;

    const Regions& _regions;
    int _goal = noGoal;
    std::vector<int> _steps;   ///< from each region to the goal's
    std::vector<double> _ways; ///< how many ways there are with that many steps
    std::vector<int> _reached; ///< the regions whose steps have been set, nearest first
};

} // namespace pop
