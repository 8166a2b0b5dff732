#pragma once

#include "framework/base/fields.h"
#include "framework/base/managed.h"
#include "framework/base/real.h"
#include "framework/input/keyhint.h"

class cCritter;

/// Turns the player's input into a critter's motion. Every critter has a listener, and this base
/// class does nothing. To make your own, override listen, read `pcritter->pgame()->pcontroller()`
/// there, and attach it with cCritter::setListener.
class cListener : public pop::Managed {
    DECLARE_SERIAL(cListener)
public:
    /// How fast a critter turns when a key has only just been pressed, in radians/s.
    static inline Real CRITTERTURNSPEEDSLOW = 0.2f * pop::pi;
    /// How fast a critter turns once a key has been held for TURNSPEEDUPWAIT, in radians/s.
    static inline Real CRITTERTURNSPEEDFAST = 2 * pop::pi;
    /// How long a key must be held before turning speeds up, in seconds.
    static inline Real TURNSPEEDUPWAIT = 0.1f;

    /// Override this to read the input and steer the critter. It is called once a tick, before the
    /// critter moves. `dt` is the length of the tick, in seconds.
    virtual void listen(Real /*dt*/, cCritter* /*pcritter*/) {}
    /// Called by cCritter::setListener, to prepare the critter. The base version undoes any
    /// setTempMaxspeed, and points the critter's motion the way that it faces.
    virtual void install(cCritter* pcritter);
    /// Returns a turning speed, in radians/s, for a key that has been down for `keystateage`
    /// seconds. It is slow at first, so that a tap aims finely, and fast after TURNSPEEDUPWAIT.
    Real turnspeed(Real keystateage) const {
        return keystateage < TURNSPEEDUPWAIT ? CRITTERTURNSPEEDSLOW : CRITTERTURNSPEEDFAST;
    }
    /// Return true if this listener steers with the mouse pointer. If the player's listener does, a
    /// click fires without changing the aim, and does not use the cursor tool.
    virtual bool followsPointer() const { return false; }
    /// Returns the keys that this listener uses, and what each does, for the title screen and F1.
    virtual pop::KeyHints keyHints(cCritter* /*pcritter*/) const { return {}; }
};
