#pragma once

#include "framework/core/listener.h"

/// Makes the critter follow the mouse pointer. It does so by setting the critter's velocity, so a
/// quick movement hits other critters hard.
class cListenerCursor : public cListener {
    DECLARE_SERIAL(cListenerCursor)
public:
    /// The critter's maxspeed while it has this listener, in units/s.
    static inline Real CURSORSPEED = 100;

    /// Within this many units of the pointer, the critter stays still, so that it does not jitter.
    static inline Real TOOSMALLAMOVE = 0.1f;

    void install(cCritter* pcritter) override;
    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
    bool followsPointer() const override { return true; }
};
