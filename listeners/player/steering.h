// What the listeners that turn a critter have in common.
#pragma once

#include "framework/core/listener.h"

namespace pop {

/// This tick's turns, in radians.
struct Steering {
    Real yaw = 0;   ///< Left is positive, and Right negative
    Real pitch = 0; ///< PageDown and PageUp, in a 3D world
    Real roll = 0;  ///< End and Home, in a 3D world
};

/// From the keys, at the listener's turning speed.
Steering readSteering(const cListener& listener, Real dt, cCritter& critter);

/// Turns a vehicle's facing and its velocity together. In reverse it keeps going backward.
void steerVehicle(cCritter& critter, const Steering& steering, bool inReverse);

/// The hint for the throttle, and then those for the keys that readSteering reads.
KeyHints steeringHints(cCritter& critter, const KeyHint& throttle);

/// 1 for Up, -1 for Down, and 0 for both or neither.
Real readThrottle(cCritter& critter);

} // namespace pop
