#include "framework/levels/internal/paths/regionsearch.h"

#include <algorithm>

namespace pop {

void RegionSearch::restart(int goalRegion) {
    for (const int region : _reached) _steps[region] = unreached;
    _goal = goalRegion;
    _steps[goalRegion] = 0;
    _reached = {goalRegion};
    for (std::size_t done = 0; done < _reached.size(); ++done) {
        const int region = _reached[done];
        _regions.forEachNeighbour(region, [&](int neighbour) {
            if (reaches(neighbour)) return;
            _steps[neighbour] = _steps[region] + 1;
            _reached.push_back(neighbour);
        });
    }
}

// Of the neighbours that are equally good, it takes the one that heads most directly for the goal.
std::vector<int> RegionSearch::chainFrom(int start, CPoint goalCell,
                                         std::size_t mostRegions) const {
    std::vector<int> chain = {start};
    while (chain.back() != _goal && chain.size() < mostRegions) {
        std::pair<int, int> best(std::numeric_limits<int>::max(), _goal);
        _regions.forEachNeighbour(chain.back(), [&](int neighbour) {
            if (_steps[neighbour] >= _steps[chain.back()]) return;
            const int distance = squaredDistance(_regions.middleOf(neighbour), goalCell);
            best = std::min(best, {distance, neighbour});
        });
        chain.push_back(best.second);
    }
    return chain;
}

} // namespace pop
