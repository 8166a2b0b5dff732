// Shortest paths between the cells of a map, each given by its index.
#pragma once

#include "framework/levels/internal/paths/regions.h"

#include <deque>

namespace pop {

/// Dijkstra's algorithm, outward from the goal. It goes only as far as it is asked to, and can go
/// on later, so any number of starts share one search.
class CellSearch {
public:
    static constexpr std::size_t noLimit = std::numeric_limits<std::size_t>::max();

    explicit CellSearch(const Regions& regions);

    /// The goal must be open. If any regions are given, the search stays within them.
    void restart(int goal, std::vector<int> within = {});
    /// Call it when a cell opens or closes.
    void forget() { _goal = noGoal; }
    bool isFor(int goal) const { return _goal == goal; }

    /// Goes on until the way from `start` is known, or there is known to be none. It returns false
    /// if that takes over `mostSteps` in all, counting from the restart.
    bool settle(int start, std::size_t mostSteps = noLimit);
    /// The first cells of the way from a settled start, with that one. It is empty if there is
    /// none.
    std::vector<int> pathFrom(int start, std::size_t mostCells = noLimit) const;
    /// Whether the two cells are neighbours, and a path may go straight from one to the other.
    bool canStep(int from, int to) const;

private:
    /// Costs are whole numbers, so that equal paths are exactly equal.
    using Cost = std::uint32_t;
    static constexpr Cost unreached = std::numeric_limits<Cost>::max();
    struct Entry {
        Cost cost;
        int cell;
    };

    template <class Visit> void forEachStep(int cell, Visit visit) const;
    bool mayEnter(CPoint cell) const;

    const Regions& _regions;
    const MapData& _map;
    std::array<Cost, 3> _stepCosts{}; ///< across, up or down, and diagonally
    int _goal = noGoal;
    std::vector<int> _within;
    std::size_t _stepsTaken = 0;
    std::vector<Cost> _costs;  ///< from each cell to the goal, by the best way yet found
    std::vector<int> _reached; ///< the cells whose costs have been set
    /// One queue for each length of step. Each is then in order of cost, with no sorting.
    std::array<std::deque<Entry>, 3> _queues;
};

} // namespace pop
