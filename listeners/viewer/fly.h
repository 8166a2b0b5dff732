#pragma once

#include "framework/critters/viewerlistener.h"

/// Lets a viewer fly freely, in perspective. With Ctrl, the arrows, PageUp and PageDown move it
/// along its own axes. With Ctrl+Shift, the arrows, Home and End turn it. Insert and Delete zoom.
class cListenerViewerFly : public pop::ViewerListener {
    DECLARE_SERIAL(cListenerViewerFly)
public:
    void install(cCritter* pcritter) override;
    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
};
