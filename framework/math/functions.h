// Functions that give the same bits with every compiler and C library, so that a replay made
// on one machine verifies on another. Results are within a Real's last place of the true value.
#pragma once

#include "framework/base/real.h"

namespace pop::math {

Real sin(Real angle);
Real cos(Real angle);
Real tan(Real angle);
/// The sine is first clamped to -1..1.
Real asin(Real sine);
Real atan(Real slope);
/// In -PI..PI; 0 when both arguments are 0.
Real atan2(Real y, Real x);
/// The cosine is first clamped to -1..1.
Real acos(Real cosine);
/// For a base of 0 or more; a negative one gives NaN.
Real pow(Real base, Real exponent);
Real exp(Real exponent);
/// The natural logarithm. It is minus infinity for 0, and NaN for less.
Real log(Real value);

} // namespace pop::math
