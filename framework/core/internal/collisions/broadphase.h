// Finds which balls overlap without testing every pair.
#pragma once

#include "framework/base/internal/limits.h"
#include "framework/core/internal/collisions/ballgrid.h"

namespace pop {

/// One grid cannot suit both specks and giants. So the balls are taken in size classes, each with
/// a grid of its own, which the balls of the smaller classes visit.
class BroadPhase {
public:
    using Ball = BallGrid::Ball;
    using Pair = BallGrid::Pair;

    /// Each two owners that have overlapping balls, once, in order. It lasts until the next call.
    /// The balls are left in another order.
    const std::vector<Pair>& overlaps(std::span<Ball> balls);

    /// Whether the last call gave up, having found more pairs than a tick could deal with.
    bool overflowed() const { return _unsorted.size() > limits::touchingPairs; }

private:
    void sortPairs();

    BallGrid _grid;
    std::vector<Pair> _pairs;
    std::vector<Pair> _unsorted;
    std::vector<int> _groupStarts;
};

} // namespace pop
