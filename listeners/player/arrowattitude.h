#pragma once

#include "framework/core/listener.h"

/// The keys move the critter along its own axes at its maxspeed, and never turn it. Left and Right
/// go sideways, PageUp and PageDown go ahead and back, and in a 3D world Up and Down go up and
/// down. To move along the world's axes, use cListenerArrow.
class cListenerArrowAttitude : public cListener {
    DECLARE_SERIAL(cListenerArrowAttitude)
public:
    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
};
