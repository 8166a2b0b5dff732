#pragma once

#include "framework/core/critter.h"
#include "framework/core/timer.h"

namespace pop {

/// The jump of a platform game, for a listener or an avatar's controller to keep as a field. It
/// jumps only from the ground, and a tap jumps lower than a hold. A press still counts if it comes
/// just after leaving a ledge, or just before landing. POP_FIELDS can list it.
class Jumper {
public:
    /// Call it in every tick. `pressed` is true in the first tick of a press, and `held` in all of
    /// it. A held jump rises by `height` units, against the critter's gravity. It returns true in
    /// the tick in which a jump begins.
    bool update(Real dt, cCritter& critter, Real height, bool pressed, bool held);

    /// Gives the critter the default gravity, in this direction, unless it has a cForceGravity.
    static void ensureGravity(cCritter& critter, const cVector& down);

private:
    friend void visitField(FieldVisitor& visitor, Jumper& jumper);

    Timer _mayJump;       ///< it runs on the ground, and for a moment after leaving it
    Timer _wantsJump;     ///< it runs for a moment after the key is pressed
    bool _rising = false; ///< in a jump whose key is still held
};

} // namespace pop
