#pragma once

#include "framework/critters/viewerlistener.h"

/// Looks straight down, with no perspective. Ctrl+Arrows slide the world the way of the arrow,
/// and Insert and Delete zoom.
class cListenerViewerOrtho : public pop::ViewerListener {
    DECLARE_SERIAL(cListenerViewerOrtho)
public:
    void install(cCritter* pcritter) override;
    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
};
