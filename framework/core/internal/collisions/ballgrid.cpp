#include "framework/core/internal/collisions/ballgrid.h"

#include "framework/base/internal/limits.h"
#include "framework/math/internal/lanes.h"

#include <algorithm>
#include <bit>

#include <limits>
#include <numeric>

namespace pop {

namespace {

/// It leaves some to spare, so that a slightly larger tick allocates nothing.
template <class Element> void makeRoom(std::vector<Element>& elements, std::size_t count) {
    if (elements.size() < count) elements.resize(count + count / 16 + 16);
}

} // namespace

void BallGrid::chooseCells(std::span<const Ball> balls) {
    Real largest = 1e-3f;
    Real lowest = balls.front().center.z();
    Real highest = lowest;
    for (const Ball& ball : balls) {
        largest = std::max(largest, ball.radius);
        lowest = std::min(lowest, ball.center.z());
        highest = std::max(highest, ball.center.z());
    }
    _cellsPerUnit = 1 / (2.001 * largest);
    _flat = highest - lowest < 2 * largest;

    // Steps that are far from any simple fraction of the table spread its rows evenly.
    const Key size = std::bit_ceil(static_cast<Key>(2 * balls.size() + 8));
    _mask = size - 1;
    _rowStep = static_cast<Key>(0.6823278 * size) | 1U;
    _layerStep = static_cast<Key>(0.4655712 * size) | 1U;
}

inline BallGrid::Key BallGrid::cellAlong(Real coordinate) const {
    constexpr double farthest = 1e9; // adding it makes the cast round down, and not toward zero
    return static_cast<Key>(std::min(std::max(-farthest, coordinate * _cellsPerUnit), farthest) +
                            farthest);
}

inline BallGrid::Key BallGrid::keyOf(const cVector& center) const {
    const Key layer = _flat ? 0 : cellAlong(center.z());
    return (cellAlong(center.x()) + cellAlong(center.y()) * _rowStep + layer * _layerStep) & _mask;
}

// A counting sort. Memory is slow to reach at random, so only the balls' numbers are dealt out.
void BallGrid::sortByKey(std::span<const Ball> balls) {
    _keys.resize(_count);
    _order.resize(_count);
    _starts.assign(_mask + 4, 0);
    std::transform(balls.begin(), balls.end(), _keys.begin(),
                   [this](const Ball& ball) { return keyOf(ball.center); });
    for (const Key key : _keys) ++_starts[key];
    std::partial_sum(_starts.begin(), _starts.end(), _starts.begin());
    std::uint32_t number = 0;
    for (const Key key : _keys) _order[--_starts[key]] = number++;

    // The first two cells are repeated after the last, so that no row runs off the end.
    for (const Key key : {1, 2}) _starts[_mask + 1 + key] = _count + _starts[key];
    for (std::uint32_t index = 0; index < _starts[2]; ++index) _order.push_back(_order[index]);
}

void BallGrid::fill(std::span<const Ball> balls) {
    _count = static_cast<std::uint32_t>(balls.size());
    chooseCells(balls);
    sortByKey(balls);

    // A test may read past the last ball. What it finds there is NaN, which touches nothing.
    const std::size_t end = _order.size();
    for (std::vector<Real>* field : {&_x, &_y, &_z, &_radius}) {
        makeRoom(*field, end + laneCount);
        std::fill_n(field->begin() + end, laneCount, std::numeric_limits<Real>::quiet_NaN());
    }
    makeRoom(_owner, end);
    makeRoom(_sortedKeys, end);
    for (std::size_t index = 0; index < end; ++index) {
        constexpr std::size_t lead = 24;
        if (index + lead < end) __builtin_prefetch(&balls[_order[index + lead]]);
        const Ball& ball = balls[_order[index]];
        _x[index] = ball.center.x();
        _y[index] = ball.center.y();
        _z[index] = ball.center.z();
        _radius[index] = ball.radius;
        _owner[index] = ball.owner;
        _sortedKeys[index] = _keys[_order[index]];
    }
}

/// Which of the four balls that start here the ball touches.
inline auto BallGrid::touchesOf(const Ball& ball, std::uint32_t first) const {
    const Lanes x = lanesAt(&_x[first]) - ball.center.x();
    const Lanes y = lanesAt(&_y[first]) - ball.center.y();
    const Lanes z = lanesAt(&_z[first]) - ball.center.z();
    const Lanes reach = lanesAt(&_radius[first]) + ball.radius;
    return x * x + y * y + z * z <= reach * reach;
}

// A test may go a little beyond the run. An overlap that it finds there is still a true one.
void BallGrid::addTouched(const Ball& ball, Run run, std::vector<Pair>& pairs) const {
    for (std::uint32_t first = run.first; first < run.end; first += laneCount) {
        const auto touches = touchesOf(ball, first);
        if (!anyLane(touches)) continue;
        for (std::uint32_t lane = 0; lane < laneCount; ++lane) {
            if (!touches[lane] || _owner[first + lane] == ball.owner) continue;
            const auto [lesser, greater] = std::minmax(ball.owner, _owner[first + lane]);
            pairs.push_back({greater, lesser});
        }
    }
}

// Most runs hold under four balls, and most balls touch none. So the first four of every run are
// tested together, which leaves the processor one branch, and an easy one to predict.
template <std::size_t Count>
inline void BallGrid::testRuns(const Ball& ball, const std::array<Run, Count>& runs,
                               std::vector<Pair>& pairs) const {
    decltype(touchesOf(ball, 0)) touches = {};
    std::uint32_t longest = 0;
    for (const Run& run : runs) {
        touches |= touchesOf(ball, run.first);
        longest = std::max(longest, run.end - run.first);
    }
    if (longest > laneCount || anyLane(touches)) [[unlikely]]
        for (const Run& run : runs) addTouched(ball, run, pairs);
}

/// The cell with this key, and those on either side of it.
inline BallGrid::Run BallGrid::rowAround(Key key) const {
    const Key first = (key - 1) & _mask;
    return {_starts[first], _starts[first + 3]};
}

// Of two balls in neighbouring cells only one need look for the other, so each looks only forward.
void BallGrid::addPairsWithin(std::vector<Pair>& pairs) const {
    for (std::uint32_t index = 0; index < _count && pairs.size() <= limits::touchingPairs;
         ++index) {
        const Ball ball = {{_x[index], _y[index], _z[index]}, _radius[index], _owner[index]};
        const Key key = _sortedKeys[index];
        const Run ahead = {index + 1, _starts[key + 2]};
        if (_flat) {
            testRuns<2>(ball, {ahead, rowAround(key + _rowStep)}, pairs);
            continue;
        }
        const Key above = key + _layerStep;
        testRuns<5>(ball,
                    {ahead, rowAround(key + _rowStep), rowAround(above - _rowStep),
                     rowAround(above), rowAround(above + _rowStep)},
                    pairs);
    }
}

void BallGrid::addPairsWith(std::span<const Ball> visitors, std::vector<Pair>& pairs) const {
    for (const Ball& ball : visitors) {
        if (pairs.size() > limits::touchingPairs) return;
        if (_count <= 4 * laneCount) {
            addTouched(ball, {0, _count}, pairs);
            continue;
        }
        const auto testLayer = [&](Key key) {
            for (const Key row : {key - _rowStep, key, key + _rowStep})
                addTouched(ball, rowAround(row), pairs);
        };
        const Key key = keyOf(ball.center);
        testLayer(key);
        if (_flat) continue;
        testLayer(key - _layerStep);
        testLayer(key + _layerStep);
    }
}

} // namespace pop
