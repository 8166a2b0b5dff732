#pragma once

#include "framework/base/internal/bitcast.h"
#include "framework/base/real.h"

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

/// Whether a comparison of Lanes came out true for any of the four.
template <class Comparison> bool anyLane(const Comparison& answers) {
    const auto halves = bitCast<std::array<std::uint64_t, 2>>(answers);
    return (halves[0] | halves[1]) != 0;
}

} // namespace pop
