#pragma once

#include "framework/critters/viewerlistener.h"

/// Makes a viewer circle the origin, always looking at it. With Ctrl, Left and Right go round the y
/// axis, Up and Down round x, and PageUp and PageDown round z.
class cListenerViewerOrbit : public pop::ViewerListener {
    DECLARE_SERIAL(cListenerViewerOrbit)
public:
    void install(cCritter* pcritter) override;
    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
};
