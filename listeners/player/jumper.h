#pragma once

#include "framework/core/critter.h"
#include "framework/core/timer.h"

namespace pop {

/// The jump of a platform game, for a listener or an avatar's controller to keep as a field. It
/// jumps only from the ground, and a tap jumps lower than a hold. A press still counts if it comes
/// just after leaving a ledge, or just before landing. POP_FIELDS can list it.
class Jumper {
public:
    /// Starts or cuts short a jump; call it in every tick. Pass `pressed` as true in the first tick
    /// of a key press, and `held` as true in every tick of it. A held jump rises by `height` units,
    /// against the critter's gravity. It returns true in the tick in which a jump begins.
    bool update(Real dt, cCritter& critter, Real height, bool pressed, bool held);

    /// Gives the critter the default gravity, 25 units/s² toward `down`, unless it already has a
    /// cForceGravity.
    static void ensureGravity(cCritter& critter, const cVector& down);

private:
    friend void visitField(FieldVisitor& visitor, Jumper& jumper);

    Timer _mayJump;       ///< Runs on the ground, and for a moment after leaving it.
    Timer _wantsJump;     ///< Runs for a moment after the key is pressed.
    bool _rising = false; ///< True while rising in a jump whose key is still held.
};

} // namespace pop
