#pragma once

#include "framework/critters/viewerlistener.h"

/// In perspective, and along the world's axes: with Ctrl, the arrows, PageUp and PageDown move the
/// viewer. With Ctrl+Shift they turn it. Insert and Delete zoom.
class cListenerViewerTranslate : public pop::ViewerListener {
    DECLARE_SERIAL(cListenerViewerTranslate)
public:
    void install(cCritter* pcritter) override;
    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
};
