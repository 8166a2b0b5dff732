// Shortest paths between the cells of a map, each given by its index.
#pragma once

#include "framework/levels/internal/terrain.h"

#include <array>
#include <deque>
#include <list>

namespace pop {

/// It searches outward from the goal (Dijkstra's algorithm), and keeps the last few searches. So
/// any number of chasers with one target cost one search. An answer never depends on what has been
/// kept, so none of that has to be saved.
class PathFinder {
public:
    explicit PathFinder(const Terrain& terrain);

    /// The cells from `start` to `goal`, both included. It is empty if there is no way.
    std::vector<int> find(int start, int goal);
    /// Whether the two cells are neighbours, and a path may go straight from one to the other.
    bool canStep(int from, int to) const;

private:
    /// Costs are whole numbers, so that equal paths are exactly equal.
    using Cost = std::uint32_t;
    static constexpr Cost unreached = std::numeric_limits<Cost>::max();

    struct Search {
        struct Entry {
            Cost cost;
            int cell;
        };

        int goal = -1;
        std::vector<Cost> costs;  ///< from each cell to the goal, by the best way yet found
        std::vector<int> reached; ///< the cells whose costs have been set
        /// One queue for each length of step. Each is then in order of cost, with no sorting.
        std::array<std::deque<Entry>, 3> queues;
    };

    template <class Visit> void forEachStep(int cell, Visit visit) const;
    Search& searchTo(int goal);
    /// Goes on until the cost of `start` is final. It gives up after `mostSteps`, and returns
    /// false.
    bool advance(Search& search, int start, std::size_t mostSteps) const;
    bool areConnected(int first, int second);

    const Terrain& _terrain;
    std::array<Cost, 3> _stepCosts{}; ///< across, up or down, and diagonally
    std::uint64_t _revision = 0;      ///< of the terrain, for which the rest is good
    std::list<Search> _searches;      ///< the latest first
    std::vector<int> _regions;        ///< cells that are connected have one number; 0 is unknown
};

} // namespace pop
