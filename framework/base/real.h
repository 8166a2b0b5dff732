// The number type of the simulation. Lengths are world units, times seconds, angles radians.
#pragma once

using Real = float;

inline constexpr double SMALL_REAL = 1e-5;
inline constexpr double BIG_REAL = 1e9;
#ifndef PI
inline constexpr double PI = 3.14159265358979323846;
#endif

/// Assigns to `x` the nearest value in lo..hi, and yields it.
#ifndef CLAMP
#define CLAMP(x, lo, hi) ((x) = (x) < (lo) ? (lo) : ((x) > (hi) ? (hi) : (x)))
#endif

namespace pop {

/// PI as a Real, so that sums stay in one precision.
inline constexpr Real pi = static_cast<Real>(PI);

/// Drops the fraction, as a cast to int does, and is safe for any number: it stops at a billion
/// either way, and a NaN gives 0.
constexpr int truncated(Real value) {
    constexpr int most = 1'000'000'000;
    return value >= most    ? most
           : value <= -most ? -most
           : value > -most  ? static_cast<int>(value)
                            : 0;
}

inline constexpr int ticksPerSecond = 60;
inline constexpr Real tickSeconds = 1.0f / ticksPerSecond;

} // namespace pop
