// Finds which balls overlap without testing every pair, by sorting them into the cells of a grid.
#pragma once

#include "framework/math/vector.h"

#include <array>
#include <cstdint>
#include <vector>

namespace pop {

class BroadPhase {
public:
    /// One owner may have several balls, such as the ghosts of a wrapping critter.
    struct Ball {
        cVector center;
        Real radius;
        int owner;
    };
    /// The greater owner, then the lesser.
    using Pair = std::array<int, 2>;

    /// Each two owners that have overlapping balls, once, in order. It lasts until the next call.
    const std::vector<Pair>& overlaps(const std::vector<Ball>& balls);

private:
    using Cell = std::array<int, 3>;
    struct Entry {
        Cell cell;
        int ball;
    };

    void chooseGrid(const std::vector<Ball>& balls);
    Cell cellAt(const cVector& center, Real offset) const;
    void listEntries(const std::vector<Ball>& balls);
    void sortEntriesIntoBuckets();
    void test(const Ball& a, const Ball& b);

    Real _cellsPerUnit = 1;
    bool _flat = true;
    std::vector<Entry> _entries;
    std::vector<Entry> _sorted;
    std::vector<std::uint32_t> _bucketEnds;
    std::vector<int> _giants; ///< balls that cover too many cells, and are tested against all
    std::vector<Pair> _pairs;
};

} // namespace pop
