// The number type of the simulation. Lengths are world units, times seconds, angles radians.
#pragma once

/// The floating-point type that Popkit uses for lengths, times and angles.
using Real = float;

inline constexpr double SMALL_REAL = 1e-5;
inline constexpr double BIG_REAL = 1e9;
#ifndef PI
inline constexpr double PI = 3.14159265358979323846;
#endif

/// Changes the variable `x` to the nearest value from `lo` to `hi`, and gives that value.
#ifndef CLAMP
#define CLAMP(x, lo, hi) ((x) = (x) < (lo) ? (lo) : ((x) > (hi) ? (hi) : (x)))
#endif

namespace pop {

/// PI as a Real, so that calculations with it are not converted to double.
inline constexpr Real pi = static_cast<Real>(PI);

/// Converts to an int by dropping the fraction, as a cast does, but is safe for any number: the
/// result is limited to plus or minus a billion, and a NaN gives 0.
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
