#include "framework/math/rotation.h"

#include "framework/base/archive.h"
#include "framework/math/functions.h"

using namespace pop;

Real pop::wrappedAngle(Real angle) {
    if (angle > -pi && angle <= pi) return angle;
    const auto wrapped = static_cast<Real>(std::remainder(double{angle}, 2 * PI));
    return wrapped <= -pi ? pi : wrapped;
}

cMatrix OkRotation::getMatrix() const {
    return cMatrix(getRightVector(), getUpVector(), -getForwardVector(), {}) *
           cMatrix::zRotation(_roll);
}

cVector OkRotation::getForwardVector() const {
    const Real level = math::cos(_pitch);
    return {-math::sin(_yaw) * level, math::sin(_pitch), -math::cos(_yaw) * level};
}

cVector OkRotation::getRightVector() const {
    return {math::cos(_yaw), 0, -math::sin(_yaw)};
}

OkRotation OkRotation::toward(const OkRotation& other, Real fraction) const {
    const auto between = [fraction](Real from, Real to) {
        return wrappedAngle(from + fraction * wrappedAngle(to - from));
    };
    return {between(_pitch, other._pitch), between(_yaw, other._yaw), between(_roll, other._roll)};
}

void OkRotation::Serialize(CArchive& ar) {
    ar.transfer(_pitch, _yaw, _roll);
}

namespace {

bool isAllButVertical(const cVector& direction) {
    return std::abs(direction.direction().y()) > 1 - 1e-4f;
}

} // namespace

void OkMath::directionVectorToAngles(const cVector& direction, Real& pitch, Real& yaw) {
    pitch = math::atan2(direction.y(), cVector(direction.x(), direction.z()).magnitude());
    yaw = isAllButVertical(direction) ? 0 : math::atan2(-direction.x(), -direction.z());
}

void OkMath::directionVectorToAngles(const cVector& direction, Real* ppitch, Real* pyaw) {
    Real unwanted = 0;
    directionVectorToAngles(direction, ppitch ? *ppitch : unwanted, pyaw ? *pyaw : unwanted);
}

OkRotation OkMath::lookAt(const cVector& eye, const cVector& target, const cVector& up) {
    Real pitch = 0;
    Real yaw = 0;
    directionVectorToAngles(target - eye, pitch, yaw);
    if (isAllButVertical(target - eye))
        directionVectorToAngles(pitch < 0 ? up : -up, nullptr, &yaw);
    return {pitch, yaw};
}
