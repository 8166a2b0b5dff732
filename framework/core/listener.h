#pragma once

#include "framework/base/fields.h"
#include "framework/base/managed.h"
#include "framework/base/real.h"
#include "framework/input/keyhint.h"

class cCritter;

/// Turns input into motion. Every critter has one, and this base class does nothing.
/// To make your own, override listen and read `pcritter->pgame()->pcontroller()`.
class cListener : public pop::Managed {
    DECLARE_SERIAL(cListener)
public:
    static inline Real CRITTERTURNSPEEDSLOW = 0.2f * pop::pi; ///< radians a second
    static inline Real CRITTERTURNSPEEDFAST = 2 * pop::pi;
    static inline Real TURNSPEEDUPWAIT = 0.1f; ///< seconds

    /// Called once a tick, before the critter moves. `dt` is in seconds.
    virtual void listen(Real /*dt*/, cCritter* /*pcritter*/) {}
    /// Called by setListener. It undoes a temporary maxspeed, and aims the motion where the
    /// critter faces.
    virtual void install(cCritter* pcritter);
    /// Slow for a tap, to aim finely, and fast once the key has been held for TURNSPEEDUPWAIT.
    Real turnspeed(Real keystateage) const {
        return keystateage < TURNSPEEDUPWAIT ? CRITTERTURNSPEEDSLOW : CRITTERTURNSPEEDFAST;
    }
    /// If a player's listener says so, a click fires without aiming, and works no cursor tool.
    virtual bool followsPointer() const { return false; }
    /// What the F1 page says of its keys.
    virtual pop::KeyHints keyHints(cCritter* /*pcritter*/) const { return {}; }
};
