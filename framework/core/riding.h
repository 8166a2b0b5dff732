// Riders: how they ride, and the sums that place them, as Active Worlds has those.
#pragma once

#include "framework/math/vector.h"

#include <cstdint>

namespace pop {

/// How a rider keeps its place on its carrier.
enum class Riding : std::uint8_t {
    seated,  ///< fixed in its place
    standing ///< it walks and jumps by its own listener, and cannot fall below where it boarded
};

inline constexpr int millimetresPerUnit = 1000;

/// A place and a facing in the frame that has +y up. Angles are in degrees. Yaw 0 faces +z, and
/// yaw 90 faces +x.
struct MoverPose {
    cVector position;
    Real yaw = 0;
    Real pitch = 0;
    Real roll = 0;
    void Serialize(CArchive& ar); ///< stores or loads it
};

/// Where a rider is on its mover, in millimetres and tenths of a degree.
struct RiderOffset {
    int dist = 0;   ///< along the level
    int angle = 0;  ///< its bearing from the way that the mover faces
    int yDelta = 0; ///< its height over the mover's origin
    int yawDelta = 0;
    int pitchDelta = 0;
    bool operator==(const RiderOffset&) const = default; ///< whether all five numbers are alike
    void Serialize(CArchive& ar);                        ///< stores or loads it
};

/// The same direction, above -1800 and up to 1800.
int wrappedTenths(int tenths);

// These two undo each other, but for rounding. A mover's pitch and roll do not tilt the offset.
/// Where a rider with this offset is.
MoverPose placeRider(const MoverPose& mover, const RiderOffset& offset);
/// The offset of a rider that is here.
RiderOffset attachRider(const MoverPose& mover, const MoverPose& rider);

/// The fraction is clamped to 0..1, and each angle goes the shorter way round.
MoverPose poseBetween(const MoverPose& from, const MoverPose& to, Real fraction);

/// What the rider events carry. It has ids, since either critter may be dead.
struct RiderEvent {
    int carrier = 0;
    int rider = 0;
    RiderOffset offset;
};

} // namespace pop
