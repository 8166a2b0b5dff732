#include "framework/levels/internal/paths/pathfinder.h"

#include <algorithm>

namespace pop {

namespace {

/// A start is near its goal if a search finds it within this many steps, of about one cell each.
constexpr std::size_t stepsToNearCells = 20'000;

} // namespace

// The first searches get their memory now, since that takes a large part of a tick on a large map.
PathFinder::PathFinder(const Terrain& terrain) : _regions(terrain), _localSearch(_regions) {
    _nearSearches.emplace_back(_regions);
    _regionSearches.emplace_back(_regions);
}

template <class Search> Search& PathFinder::searchTo(int goal, std::list<Search>& kept) {
    constexpr std::size_t mostKept = 4;
    auto found = std::find_if(kept.begin(), kept.end(),
                              [&](const Search& search) { return search.isFor(goal); });
    if (found == kept.end()) {
        if (kept.empty() || (kept.size() < mostKept && !kept.back().isFor(noGoal)))
            kept.emplace_back(_regions);
        found = std::prev(kept.end());
        found->restart(goal);
    }
    kept.splice(kept.begin(), kept, found); // so the latest is first
    return *found;
}

void PathFinder::update(const CellRange& cells) {
    if (!_regions.update(cells)) return;
    for (CellSearch& search : _wholeSearches) search.forget();
    for (CellSearch& search : _nearSearches) search.forget();
    for (RegionSearch& search : _regionSearches) search.forget();
}

bool PathFinder::areOpen(int start, int goal) const {
    return isOpen(_regions.map().cellOf(start)) && isOpen(_regions.map().cellOf(goal));
}

std::vector<int> PathFinder::find(int start, int goal) {
    if (!areOpen(start, goal)) return {};
    CellSearch& search = searchTo(goal, _wholeSearches);
    // A search for a cell that is walled off would cover the whole map, so a long one asks first.
    if (!search.settle(start, stepsToNearCells) &&
        !searchTo(regionOf(goal), _regionSearches).reaches(regionOf(start)))
        return {};
    search.settle(start);
    return search.pathFrom(start);
}

bool PathFinder::isNear(int start, int goal) {
    return searchTo(goal, _nearSearches).settle(start, stepsToNearCells);
}

std::vector<int> PathFinder::nextLeg(int start, int goal) {
    constexpr std::size_t mostCells = 128;
    if (!areOpen(start, goal)) return {};
    return isNear(start, goal) ? searchTo(goal, _nearSearches).pathFrom(start, mostCells)
                               : legThroughRegions(start, goal);
}

std::vector<int> PathFinder::legThroughRegions(int start, int goal) {
    constexpr std::size_t regionsInALeg = 3; // which is the fewest that allows a diagonal
    const MapData& map = _regions.map();
    const RegionSearch& search = searchTo(regionOf(goal), _regionSearches);
    if (!search.reaches(regionOf(start))) return {};
    const std::vector<int> chain = search.chainFrom(regionOf(start), regionsInALeg);
    const bool arrives = chain.back() == regionOf(goal);
    _localSearch.restart(arrives ? goal : map.indexOf(_regions.cellIn(chain.back())), chain);
    _localSearch.settle(start);
    std::vector<int> leg = _localSearch.pathFrom(start);
    if (arrives) return leg;

    // The cell that it aimed for may be down a dead end, so the leg stops on entering that region.
    const auto entrance = std::find_if(leg.begin(), leg.end(),
                                       [&](int cell) { return regionOf(cell) == chain.back(); });
    return {leg.begin(), std::next(entrance)};
}

std::vector<int> PathFinder::findNearby(int start, int goal) {
    constexpr std::size_t mostSteps = 100;
    if (!areOpen(start, goal)) return {};
    _localSearch.restart(goal);
    return _localSearch.settle(start, mostSteps) ? _localSearch.pathFrom(start)
                                                 : std::vector<int>();
}

} // namespace pop
