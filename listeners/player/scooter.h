#pragma once

#include "framework/core/listener.h"

/// Up and Down drive the critter ahead and back at its maxspeed, and it stops at once when they are
/// released. Left and Right steer. In a 3D world, PageUp and PageDown pitch, and Home and End roll.
class cListenerScooter : public cListener {
    DECLARE_SERIAL(cListenerScooter)
public:
    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
};
