#include "framework/math/ray.h"

#include <algorithm>
#include <limits>

namespace {

bool reportHit(Real distance, Real* outDistance) {
    if (!(distance >= 0) || !std::isfinite(distance)) return false;
    if (outDistance) *outDistance = distance;
    return true;
}

} // namespace

bool OkRay::intersectsBox(const cVector& low, const cVector& high, Real* outDistance) const {
    if (!origin.isFinite() || !direction.isFinite()) return false;
    Real entry = 0;
    Real exit = std::numeric_limits<Real>::infinity();
    for (int axis = 0; axis < 3; ++axis) {
        const Real toLow = low[axis] - origin[axis];
        const Real toHigh = high[axis] - origin[axis];
        if (direction[axis] == 0) {
            if (std::min(toLow, toHigh) > 0 || std::max(toLow, toHigh) < 0) return false;
            continue;
        }
        entry = std::max(entry, std::min(toLow / direction[axis], toHigh / direction[axis]));
        exit = std::min(exit, std::max(toLow / direction[axis], toHigh / direction[axis]));
    }
    return entry <= exit && reportHit(entry, outDistance);
}

bool OkRay::intersectsSphere(const cVector& center, Real radius, Real* outDistance) const {
    if (origin.distanceTo(center) <= radius) return reportHit(0, outDistance);
    const Real lengthSquared = direction.magnitudeSquared();
    if (lengthSquared == 0) return false;
    // Working from the nearest point keeps a small, distant ball from being lost to rounding.
    const Real nearest = (center - origin) % direction / lengthSquared;
    const Real room = radius * radius - (pointAt(nearest) - center).magnitudeSquared();
    return radius >= 0 && room >= 0 &&
           reportHit(nearest - std::sqrt(room / lengthSquared), outDistance);
}

bool OkRay::intersectsTriangle(const cVector& a, const cVector& b, const cVector& c,
                               Real* outDistance) const {
    const cVector normal = (b - a) * (c - a);
    const Real approach = direction % normal;
    if (approach == 0) return false;
    // How far the meeting point is toward b, and toward c. The slack closes the crack that rounding
    // would leave between two triangles.
    constexpr Real slack = 1e-5f;
    const cVector sweep = (a - origin) * direction;
    const Real towardB = sweep % (c - a) / approach;
    const Real towardC = -(sweep % (b - a)) / approach;
    return towardB >= -slack && towardC >= -slack && towardB + towardC <= 1 + slack &&
           reportHit((a - origin) % normal / approach, outDistance);
}
