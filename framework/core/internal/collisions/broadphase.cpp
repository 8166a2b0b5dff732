#include "framework/core/internal/collisions/broadphase.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace pop {

namespace {

/// The median of a sample. A poor guess costs time, and changes no result.
Real typicalRadius(std::span<const BroadPhase::Ball> balls) {
    std::array<Real, 31> sample{};
    const std::size_t count = std::min(sample.size(), balls.size());
    for (std::size_t index = 0; index < count; ++index)
        sample[index] = balls[index * balls.size() / count].radius;
    std::nth_element(sample.begin(), sample.begin() + count / 2, sample.begin() + count);
    return sample[count / 2];
}

} // namespace

const std::vector<BroadPhase::Pair>& BroadPhase::overlaps(std::span<Ball> balls) {
    _unsorted.clear();
    _unsorted.reserve(balls.size() / 2); // room to spare, so that a busier tick allocates nothing
    for (std::size_t done = 0; done < balls.size();) {
        const std::span<Ball> rest = balls.subspan(done);
        const Real limit = 3 * std::abs(typicalRadius(rest));
        const auto tooLarge = std::partition(
            rest.begin(), rest.end(), [limit](const Ball& ball) { return ball.radius <= limit; });
        const std::span<Ball> sizeClass(rest.begin(), tooLarge);
        _grid.fill(sizeClass);
        _grid.addPairsWithin(_unsorted);
        _grid.addPairsWith(balls.first(done), _unsorted);
        done += sizeClass.size();
    }
    if (!overflowed()) sortPairs();
    return _pairs;
}

// Dealing the pairs into small groups by their greater owner leaves little for a sort to do.
void BroadPhase::sortPairs() {
    std::size_t greatest = 0;
    for (const Pair& pair : _unsorted) greatest = std::max<std::size_t>(greatest, pair[0]);
    const auto shift = std::bit_width(greatest / (_unsorted.size() + 1));
    _groupStarts.reserve(_unsorted.capacity() + 2);
    _pairs.reserve(_unsorted.capacity());
    _groupStarts.assign((greatest >> shift) + 2, 0);
    for (const Pair& pair : _unsorted) ++_groupStarts[pair[0] >> shift];
    std::partial_sum(_groupStarts.begin(), _groupStarts.end(), _groupStarts.begin());
    _pairs.resize(_unsorted.size());
    for (const Pair& pair : _unsorted) _pairs[--_groupStarts[pair[0] >> shift]] = pair;
    for (std::size_t group = 0; group + 1 < _groupStarts.size(); ++group)
        if (_groupStarts[group + 1] - _groupStarts[group] > 1)
            std::sort(_pairs.begin() + _groupStarts[group],
                      _pairs.begin() + _groupStarts[group + 1]);
    _pairs.erase(std::unique(_pairs.begin(), _pairs.end()), _pairs.end());
}

} // namespace pop
