#include "framework/core/internal/broadphase.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace pop {

void BroadPhase::chooseGrid(const std::vector<Ball>& balls) {
    // A harmonic mean would follow the specks and a plain one the giants, so giants are capped.
    double sum = 0;
    for (const Ball& ball : balls) sum += std::min<double>(ball.radius, BIG_REAL);
    const double cap = 2 * sum / static_cast<double>(balls.size());
    sum = 0;
    for (const Ball& ball : balls) sum += std::min<double>(ball.radius, cap);
    const double typicalRadius = std::max(sum / static_cast<double>(balls.size()), 1e-3);
    _cellsPerUnit = static_cast<Real>(1 / (5 * typicalRadius));

    const auto [lowest, highest] =
        std::minmax_element(balls.begin(), balls.end(), [](const Ball& a, const Ball& b) {
            return a.center.z() < b.center.z();
        });
    _flat = (highest->center.z() - lowest->center.z()) * _cellsPerUnit < 1;
}

BroadPhase::Cell BroadPhase::cellAt(const cVector& center, Real offset) const {
    constexpr Real farthestCell = 1e6f;
    Cell cell{};
    for (int axis = 0; axis < (_flat ? 2 : 3); ++axis)
        cell[axis] = static_cast<int>(std::floor(
            std::clamp((center[axis] + offset) * _cellsPerUnit, -farthestCell, farthestCell)));
    return cell;
}

void BroadPhase::listEntries(const std::vector<Ball>& balls) {
    constexpr Real widestInCells = 6;
    _entries.clear();
    _giants.clear();
    for (int index = 0; index < static_cast<int>(balls.size()); ++index) {
        const Ball& ball = balls[index];
        if (2 * ball.radius * _cellsPerUnit > widestInCells) {
            _giants.push_back(index);
            continue;
        }
        const Cell lo = cellAt(ball.center, -ball.radius);
        const Cell hi = cellAt(ball.center, ball.radius);
        for (int z = lo[2]; z <= hi[2]; ++z)
            for (int y = lo[1]; y <= hi[1]; ++y)
                for (int x = lo[0]; x <= hi[0]; ++x) _entries.push_back({{x, y, z}, index});
    }
}

// Cells are hashed into buckets, so that the memory used does not grow with the size of the world.
void BroadPhase::sortEntriesIntoBuckets() {
    const std::size_t bucketCount = std::bit_ceil(_entries.size() + 1);
    const auto bucketOf = [bucketCount](const Cell& cell) {
        const auto part = [&](int axis) { return static_cast<std::uint32_t>(cell[axis]); };
        return (part(0) + part(1) * 92821U + part(2) * 689287499U) & (bucketCount - 1);
    };
    _bucketEnds.assign(bucketCount, 0);
    for (const Entry& entry : _entries) ++_bucketEnds[bucketOf(entry.cell)];
    std::uint32_t start = 0;
    for (std::uint32_t& bucket : _bucketEnds) start += std::exchange(bucket, start);
    _sorted.resize(_entries.size());
    for (const Entry& entry : _entries) _sorted[_bucketEnds[bucketOf(entry.cell)]++] = entry;
}

void BroadPhase::test(const Ball& a, const Ball& b) {
    const cVector offset = b.center - a.center;
    const Real reach = a.radius + b.radius;
    if (a.owner != b.owner && offset.magnitudeSquared() <= reach * reach)
        _pairs.push_back({std::max(a.owner, b.owner), std::min(a.owner, b.owner)});
}

const std::vector<BroadPhase::Pair>& BroadPhase::overlaps(const std::vector<Ball>& balls) {
    _pairs.clear();
    if (balls.size() < 2) return _pairs;
    chooseGrid(balls);
    listEntries(balls);
    sortEntriesIntoBuckets();

    std::uint32_t start = 0;
    for (const std::uint32_t end : _bucketEnds) {
        for (std::uint32_t first = start; first < end; ++first)
            for (std::uint32_t second = first + 1; second < end; ++second)
                if (_sorted[first].cell == _sorted[second].cell)
                    test(balls[_sorted[first].ball], balls[_sorted[second].ball]);
        start = end;
    }
    for (const int giant : _giants)
        for (const Ball& ball : balls) test(balls[giant], ball);

    std::sort(_pairs.begin(), _pairs.end());
    _pairs.erase(std::unique(_pairs.begin(), _pairs.end()), _pairs.end());
    return _pairs;
}

} // namespace pop
