// Balls of like size, sorted by the cell that holds each one's centre.
#pragma once

#include "framework/math/vector.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace pop {

/// A cell is as wide as the largest ball, so a ball can touch only those in the cells next to its
/// own. The endless grid is wound round a table that grows with the number of balls, and not with
/// the size of the world. Cells in a row stay together there, so a row is one run of balls.
class BallGrid {
public:
    /// One owner may have several balls, such as the ghosts of a wrapping critter.
    struct Ball {
        cVector center;
        Real radius;
        int owner;
    };
    /// The greater owner, then the lesser.
    using Pair = std::array<int, 2>;

    void fill(std::span<const Ball> balls);

    // These add the owners of each two balls that overlap. A pair may be added more than once.
    // They stop once there are too many.
    void addPairsWithin(std::vector<Pair>& pairs) const;
    /// The visitors must be no larger than this grid's largest ball.
    void addPairsWith(std::span<const Ball> visitors, std::vector<Pair>& pairs) const;

private:
    using Key = std::uint32_t; ///< a cell's place in the table

    /// Some of the sorted balls.
    struct Run {
        std::uint32_t first;
        std::uint32_t end;
    };

    void chooseCells(std::span<const Ball> balls);
    Key cellAlong(Real coordinate) const;
    Key keyOf(const cVector& center) const;
    void sortByKey(std::span<const Ball> balls);
    Run rowAround(Key key) const;
    auto touchesOf(const Ball& ball, std::uint32_t first) const;
    void addTouched(const Ball& ball, Run run, std::vector<Pair>& pairs) const;
    template <std::size_t Count>
    void testRuns(const Ball& ball, const std::array<Run, Count>& runs,
                  std::vector<Pair>& pairs) const;

    std::uint32_t _count = 0;
    double _cellsPerUnit = 1;
    bool _flat = true; ///< the balls are so nearly level that one layer of cells holds them
    Key _mask = 0;
    Key _rowStep = 0;
    Key _layerStep = 0;
    std::vector<std::uint32_t> _starts; ///< of each key's balls
    std::vector<Key> _keys;             ///< in the order that the balls were given
    std::vector<std::uint32_t> _order;

    // The sorted balls, a field to an array, so that four can be tested at once.
    std::vector<Real> _x, _y, _z, _radius;
    std::vector<int> _owner;
    std::vector<Key> _sortedKeys;
};

} // namespace pop
