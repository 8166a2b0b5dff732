#include "framework/core/riding.h"

#include "framework/base/archive.h"
#include "framework/math/functions.h"
#include "framework/math/rotation.h"

namespace pop {

namespace {

int nearestWhole(double value) {
    constexpr double most = 2e9;
    return static_cast<int>(std::lround(std::fmax(std::fmin(value, most), -most)));
}

int tenthsOf(Real degrees) {
    return wrappedTenths(nearestWhole(10.0 * degrees));
}

Real wrappedDegrees(Real angle) {
    const Real wrapped = std::remainder(angle, 360.0f);
    return wrapped == -180 ? 180 : wrapped;
}

} // namespace

void MoverPose::Serialize(CArchive& ar) {
    ar.transfer(position, yaw, pitch, roll);
}

void RiderOffset::Serialize(CArchive& ar) {
    ar.transfer(dist, angle, yDelta, yawDelta, pitchDelta);
}

int wrappedTenths(int tenths) {
    const int turned = (tenths % 3600 + 3600) % 3600;
    return turned > 1800 ? turned - 3600 : turned;
}

MoverPose placeRider(const MoverPose& mover, const RiderOffset& offset) {
    const auto turnedBy = [](Real angle, int tenths) {
        return wrappedDegrees(angle + wrappedTenths(tenths) / 10.0f);
    };
    const Real bearing = radians(turnedBy(mover.yaw, offset.angle));
    const cVector millimetres(offset.dist * math::sin(bearing), offset.yDelta,
                              offset.dist * math::cos(bearing));
    return {mover.position + millimetres / millimetresPerUnit, turnedBy(mover.yaw, offset.yawDelta),
            turnedBy(mover.pitch, offset.pitchDelta)};
}

RiderOffset attachRider(const MoverPose& mover, const MoverPose& rider) {
    const cVector apart = millimetresPerUnit * (rider.position - mover.position);
    return {nearestWhole(cVector(apart.x(), apart.z()).magnitude()),
            tenthsOf(degrees(math::atan2(apart.x(), apart.z())) - mover.yaw),
            nearestWhole(apart.y()), tenthsOf(rider.yaw - mover.yaw),
            tenthsOf(rider.pitch - mover.pitch)};
}

MoverPose poseBetween(const MoverPose& from, const MoverPose& to, Real fraction) {
    if (fraction >= 1) return to;
    fraction = std::fmax(fraction, 0.0f);
    const auto between = [fraction](Real a, Real b) {
        return wrappedDegrees(a + fraction * wrappedDegrees(b - a));
    };
    return {from.position + fraction * (to.position - from.position), between(from.yaw, to.yaw),
            between(from.pitch, to.pitch), between(from.roll, to.roll)};
}

} // namespace pop
