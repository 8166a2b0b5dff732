#include "framework/levels/internal/paths/regionsearch.h"

#include <algorithm>

namespace pop {

void RegionSearch::restart(int goalRegion) {
    for (const int region : _reached) _steps[region] = unreached;
    _goal = goalRegion;
    _steps[goalRegion] = 0;
    _ways[goalRegion] = 1;
    _reached = {goalRegion};
    for (std::size_t done = 0; done < _reached.size(); ++done) {
        const int region = _reached[done];
        _regions.forEachNeighbour(region, [&](int neighbour) {
            if (!reaches(neighbour)) {
                _steps[neighbour] = _steps[region] + 1;
                _ways[neighbour] = 0;
                _reached.push_back(neighbour);
            }
            if (_steps[neighbour] > _steps[region]) _ways[neighbour] += _ways[region];
        });
    }
}

// Of the neighbours that are equally near the goal, it takes the one with the most ways to go on.
// That keeps to the middle of all the shortest ways, and so cuts across open ground diagonally.
std::vector<int> RegionSearch::chainFrom(int start, std::size_t mostRegions) const {
    std::vector<int> chain = {start};
    while (chain.back() != _goal && chain.size() < mostRegions) {
        std::pair<double, int> best(0, _goal);
        _regions.forEachNeighbour(chain.back(), [&](int neighbour) {
            if (_steps[neighbour] < _steps[chain.back()])
                best = std::max(best, {_ways[neighbour], neighbour});
        });
        chain.push_back(best.second);
    }
    return chain;
}

} // namespace pop
