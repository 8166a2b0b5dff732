#pragma once

#include "framework/core/listener.h"

/// Like cListenerArrow, but along the critter's own axes, and it never turns. Left and Right go
/// sideways, PageUp and PageDown ahead and back, and in a 3D world Up and Down go up and down.
class cListenerArrowAttitude : public cListener {
    DECLARE_SERIAL(cListenerArrowAttitude)
public:
    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
};
