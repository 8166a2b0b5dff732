#pragma once

#include "framework/core/listener.h"

/// The arrow keys move the critter along the world's axes at its maxspeed, and it stops when they
/// are released. In a 3D world, PageUp and PageDown move it along z.
class cListenerArrow : public cListener {
    DECLARE_SERIAL(cListenerArrow)
public:
    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
};
