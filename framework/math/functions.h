// Maths functions that give exactly the same result with every compiler and C library, so that a
// replay made on one machine verifies on another. Results are accurate to a Real's last bit.
#pragma once

#include "framework/base/real.h"

namespace pop::math {

/// The sine of an angle in radians. Unlike std::sin, it gives the same result on every machine.
Real sin(Real angle);
/// The cosine of an angle in radians. Unlike std::cos, it gives the same result on every machine.
Real cos(Real angle);
/// The tangent of an angle in radians. Unlike std::tan, it gives the same result on every machine.
Real tan(Real angle);
/// The angle, in radians, that has this sine. The argument is first clamped to -1..1.
Real asin(Real sine);
Real atan(Real slope);
/// The angle from +x to the point (x, y), in radians from -PI to PI. It is 0 for (0, 0).
Real atan2(Real y, Real x);
/// The angle, in radians, that has this cosine. The argument is first clamped to -1..1.
Real acos(Real cosine);
/// Raises `base` to the power `exponent`. The base must be 0 or more: a negative one gives NaN.
Real pow(Real base, Real exponent);
Real exp(Real exponent);
/// The natural logarithm. It is minus infinity for 0, and NaN for a negative value.
Real log(Real value);

} // namespace pop::math
