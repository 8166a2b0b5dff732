// The ways through a map, for findPath and for chasers. A cell is given by its index.
#pragma once

#include "framework/levels/internal/paths/cellsearch.h"
#include "framework/levels/internal/paths/regionsearch.h"

#include <list>

namespace pop {

/// It keeps the last few searches, so any number of chasers with one target cost one search. An
/// answer never depends on what has been kept, so none of that has to be saved. Each path includes
/// its start, and is empty if there is no way.
class PathFinder {
public:
    /// It examines the whole map.
    explicit PathFinder(const Terrain& terrain);
    PathFinder(const PathFinder&) = delete;
    PathFinder& operator=(const PathFinder&) = delete;

    /// Call it when a tile has changed that may reach into these cells.
    void update(const CellRange& cells);
    bool isOpen(CPoint cell) const { return _regions.isOpen(cell); }
    bool canStep(int from, int to) const { return _localSearch.canStep(from, to); }

    /// A whole shortest path. It may have to search every cell.
    std::vector<int> find(int start, int goal);
    /// Whether a search that suits a tick finds the way, or that there is none. Both must be open.
    bool isNear(int start, int goal);
    /// The next part of a way, at a cost that suits a tick. Near the goal it is part of a shortest
    /// path. Farther off, it is the shortest path through the next few regions.
    std::vector<int> nextLeg(int start, int goal);
    /// A shortest path, but only if the goal is within a few steps.
    std::vector<int> findNearby(int start, int goal);

private:
    bool areOpen(int start, int goal) const;
    int regionOf(int cell) const { return _regions.regionOf(_regions.map().cellOf(cell)); }
    std::vector<int> legThroughRegions(int start, int goal);
    /// The kept search for this goal, or else the oldest one, restarted.
    template <class Search> Search& searchTo(int goal, std::list<Search>& kept);

    Regions _regions;
    CellSearch _localSearch;
    std::list<CellSearch> _wholeSearches;
    /// These are apart from the others because how far they have gone decides what is near.
    std::list<CellSearch> _nearSearches;
    std::list<RegionSearch> _regionSearches;
};

} // namespace pop
