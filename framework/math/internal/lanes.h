#pragma once

#include "framework/base/internal/bitcast.h"
#include "framework/math/vector.h"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace pop {

inline constexpr std::uint32_t laneCount = 4;
/// Four numbers that the processor adds or multiplies in one instruction, with the same results
/// as if it took them one by one.
using Lanes [[gnu::vector_size(laneCount * sizeof(Real))]] = Real;

/// The four numbers that start at this address.
inline Lanes lanesAt(const void* first) {
    Lanes lanes;
    std::memcpy(&lanes, first, sizeof lanes);
    return lanes;
}

/// A vector's x, y and z, and then 0.
inline Lanes lanesOf(const cVector& vector) {
    return Lanes{vector.x(), vector.y(), vector.z(), 0};
}

inline void storeLanes(cVector& vector, const Lanes& lanes) {
    for (int axis = 0; axis < 3; ++axis) vector[axis] = lanes[axis];
}

/// Of the first three, added in the order that cVector adds them.
inline Real sumOfSquares(const Lanes& lanes) {
    const Lanes squares = lanes * lanes;
    return squares[0] + squares[1] + squares[2];
}

/// Whether a comparison of Lanes came out true for any of the four.
template <class Comparison> bool anyLane(const Comparison& answers) {
    const auto halves = bitCast<std::array<std::uint64_t, 2>>(answers);
    return (halves[0] | halves[1]) != 0;
}

} // namespace pop
