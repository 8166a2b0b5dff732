// The ways in which one critter can ride on another, and the maths that places a rider. The units
// are those of the Active Worlds SDK.
#pragma once

#include "framework/math/vector.h"

#include <cstdint>

namespace pop {

/// How a rider behaves on the critter that carries it. See cCritter::addRider.
enum class Riding : std::uint8_t {
    /// The rider is fixed in its place on the carrier.
    seated,
    /// The rider can walk and jump with its own listener, but cannot fall below where it got on.
    standing
};

/// The number of millimetres in one world unit.
inline constexpr int millimetresPerUnit = 1000;

/// A position and an orientation, in coordinates that have +y up. Angles are in degrees. A yaw of 0
/// faces +z, and a yaw of 90 faces +x.
struct MoverPose {
    cVector position;
    Real yaw = 0;
    Real pitch = 0;
    Real roll = 0;
    /// Saves or loads the pose.
    void Serialize(CArchive& ar);
};

/// A rider's position and orientation relative to its carrier (the *mover*). Lengths are in
/// millimetres, and angles are in tenths of a degree.
struct RiderOffset {
    /// The horizontal distance from the carrier's centre, in millimetres.
    int dist = 0;
    /// The rider's bearing from the way that the carrier faces, in tenths of a degree.
    int angle = 0;
    /// The rider's height above the carrier's centre, in millimetres.
    int yDelta = 0;
    /// The rider's yaw minus the carrier's, in tenths of a degree.
    int yawDelta = 0;
    /// The rider's pitch minus the carrier's, in tenths of a degree.
    int pitchDelta = 0;
    /// Whether all five fields are equal.
    bool operator==(const RiderOffset&) const = default;
    /// Saves or loads the offset.
    void Serialize(CArchive& ar);
};

/// Wraps an angle, in tenths of a degree, into the range from -1799 to 1800.
int wrappedTenths(int tenths);

/// Returns the pose of a rider that is at `offset` from `mover`. The mover's pitch and roll do not
/// tilt the offset. Apart from rounding, this is the inverse of attachRider.
MoverPose placeRider(const MoverPose& mover, const RiderOffset& offset);
/// Returns the offset of `rider` from `mover`. Apart from rounding, this is the inverse of
/// placeRider.
RiderOffset attachRider(const MoverPose& mover, const MoverPose& rider);

/// Interpolates between two poses. `fraction` is clamped to the range 0 to 1, and each angle goes
/// the shorter way round.
MoverPose poseBetween(const MoverPose& from, const MoverPose& to, Real fraction);

/// The argument of a RIDER_ADD, RIDER_CHANGE or RIDER_DELETE handler. It holds the critters' ids
/// and not pointers, because either critter may have been deleted. See cBiota::findById.
struct RiderEvent {
    int carrier = 0;
    int rider = 0;
    RiderOffset offset;
};

} // namespace pop
