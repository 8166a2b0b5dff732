#pragma once

#include "framework/critters/viewerlistener.h"

/// The default listener of a 2D view's viewer, which looks straight down with no perspective
/// (orthographic). Ctrl+Arrows slide the world in the arrow's direction, and Insert and Delete
/// zoom.
class cListenerViewerOrtho : public pop::ViewerListener {
    DECLARE_SERIAL(cListenerViewerOrtho)
public:
    void install(cCritter* pcritter) override;
    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
};
