#pragma once

#include "framework/core/listener.h"

/// Up and Down fire the engine ahead and back. Left and Right turn the ship, which keeps drifting
/// the way it was going. In a 3D world, PageUp and PageDown pitch, and Home and End roll.
class cListenerSpaceship : public cListener {
    DECLARE_SERIAL(cListenerSpaceship)
public:
    /// Lets the critter face one way while it moves another, with setAttitudeToMotionLock(FALSE).
    void install(cCritter* pcritter) override;
    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
};
