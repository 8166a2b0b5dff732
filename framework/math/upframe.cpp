#include "framework/math/upframe.h"

#include "framework/math/functions.h"

namespace pop {

std::optional<Real> UpFrame::headingOf(const cVector& direction) const {
    const cVector local = toLocal(direction);
    if (level(direction).magnitude() <= SMALL_REAL * direction.magnitude()) return std::nullopt;
    return math::atan2(local.x(), local.z());
}

Real UpFrame::pitchOf(const cVector& direction) const {
    return math::atan2(heightOf(direction), level(direction).magnitude());
}

cMatrix UpFrame::attitudeFor(Real heading, Real pitch, Real roll) const {
    const cVector left = toWorld({math::cos(heading), 0, -math::sin(heading)});
    const cVector ahead = math::cos(pitch) * (left * up()) + math::sin(pitch) * up();
    const cMatrix upright(ahead, left, ahead * left, {});
    return roll == 0 ? upright : upright * cMatrix::xRotation(roll);
}

cMatrix UpFrame::axesOf(const OkRotation& rotation) const {
    const cMatrix local = rotation.getMatrix();
    return {toWorld(local.column(0)), toWorld(local.column(1)), toWorld(local.column(2)), {}};
}

OkRotation UpFrame::facing(const cVector& direction, Real yawIfVertical) const {
    return {pitchOf(direction), wrappedAngle(headingOf(-direction).value_or(yawIfVertical))};
}

} // namespace pop
