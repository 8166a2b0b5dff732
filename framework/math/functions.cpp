// Everything here is a power series summed in double. It uses only operations that IEEE 754
// defines to the last bit.
#include "framework/math/functions.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace pop::math {

namespace {

constexpr double logOfTwo = 0.693147180559945309417;
constexpr Real infinity = std::numeric_limits<Real>::infinity();
constexpr Real notANumber = std::numeric_limits<Real>::quiet_NaN();

/// sin(angle + quarterTurns * PI/2)
double shiftedSine(double angle, int quarterTurns) {
    if (!std::isfinite(angle)) return std::numeric_limits<double>::quiet_NaN();
    if (std::abs(angle) > 1e6) angle = std::fmod(angle, 2 * PI);
    const double quarters = std::floor(angle / (PI / 2) + 0.5);
    const double rest = angle - quarters * (PI / 2);
    const int quadrant = (static_cast<int>(quarters) + quarterTurns) & 3;
    const bool useCosine = quadrant % 2 == 1;
    double sum = 1;
    for (int power = useCosine ? 12 : 13; power > 1; power -= 2)
        sum = 1 - sum * rest * rest / (power * (power - 1));
    if (!useCosine) sum *= rest;
    return quadrant < 2 ? sum : -sum;
}

/// x + s x^3/3 + s^2 x^5/5 + ... It is atan for s = -1, and atanh for s = 1. Needs |x| < 0.42.
double oddSeries(double x, double sign) {
    double sum = 0;
    for (int power = 27; power > 0; power -= 2) sum = 1.0 / power + sign * x * x * sum;
    return x * sum;
}

double angleOf(double y, double x) {
    const double across = std::abs(x);
    const double up = std::abs(y);
    if (across == 0 && up == 0) return 0;
    const double slope = up > across ? across / up : up / across;
    const double halfSlope = slope / (1 + std::sqrt(1 + slope * slope));
    double angle = 2 * oddSeries(halfSlope, -1);
    if (up > across) angle = PI / 2 - angle;
    if (x < 0) angle = PI - angle;
    return y < 0 ? -angle : angle;
}

double logarithm(double value) {
    int exponent = 0;
    const double fraction = std::frexp(value, &exponent);
    return 2 * oddSeries((fraction - 1) / (fraction + 1), 1) + exponent * logOfTwo;
}

Real exponential(double value) {
    value = std::clamp(value, -200.0, 200.0);
    const double doublings = std::floor(value / logOfTwo + 0.5);
    const double rest = value - doublings * logOfTwo;
    double sum = 1;
    for (int power = 12; power > 0; --power) sum = 1 + sum * rest / power;
    const double result = std::ldexp(sum, static_cast<int>(doublings));
    return result > std::numeric_limits<Real>::max() ? infinity : static_cast<Real>(result);
}

} // namespace

Real sin(Real angle) {
    return static_cast<Real>(shiftedSine(angle, 0));
}

Real cos(Real angle) {
    return static_cast<Real>(shiftedSine(angle, 1));
}

Real tan(Real angle) {
    return static_cast<Real>(shiftedSine(angle, 0) / shiftedSine(angle, 1));
}

Real asin(Real sine) {
    const double y = std::clamp(sine, -1.0f, 1.0f);
    return static_cast<Real>(angleOf(y, std::sqrt(1 - y * y)));
}

Real atan(Real slope) {
    return atan2(slope, 1);
}

Real atan2(Real y, Real x) {
    return static_cast<Real>(angleOf(y, x));
}

Real acos(Real cosine) {
    const double x = std::clamp(cosine, -1.0f, 1.0f);
    return static_cast<Real>(angleOf(std::sqrt(1 - x * x), x));
}

Real pow(Real base, Real exponent) {
    if (exponent == 0 || base == 1) return 1;
    if (!(base >= 0) || std::isnan(exponent)) return notANumber;
    if (base == 0 || base == infinity) return (base == 0) == (exponent > 0) ? 0 : infinity;
    return exponential(exponent * logarithm(base));
}

Real exp(Real exponent) {
    return std::isnan(exponent) ? notANumber : exponential(exponent);
}

Real log(Real value) {
    if (!(value >= 0)) return notANumber;
    if (value == 0 || value == infinity) return value == 0 ? -infinity : infinity;
    // Just above 1, the two terms of the logarithm would cancel and lose its digits.
    if (value >= 1 && value < 2)
        return static_cast<Real>(2 * oddSeries((value - 1.0) / (value + 1.0), 1));
    return static_cast<Real>(logarithm(value));
}

} // namespace pop::math
