// What the listeners that turn a critter have in common.
#pragma once

#include "framework/core/listener.h"

namespace pop {

/// How far to turn a critter in this tick, in radians.
struct Steering {
    Real yaw = 0;   ///< The Left key makes it positive, and Right negative.
    Real pitch = 0; ///< In a 3D world, PageDown makes it positive, and PageUp negative.
    Real roll = 0;  ///< In a 3D world, End makes it positive, and Home negative.
};

/// Reads the steering keys, and returns this tick's turns at the listener's turning speed.
Steering readSteering(const cListener& listener, Real dt, cCritter& critter);

/// Turns a critter's facing and its velocity together. Pass `inReverse` as true if it is moving
/// backward, so that it keeps doing so.
void steerVehicle(cCritter& critter, const Steering& steering, bool inReverse);

/// Returns a vehicle's rows for the F1 help page: `throttle`, and then the keys that readSteering
/// reads.
KeyHints steeringHints(cCritter& critter, const KeyHint& throttle);

/// Returns 1 if the Up key is down, -1 if the Down key is, and 0 for both or neither.
Real readThrottle(cCritter& critter);

} // namespace pop
