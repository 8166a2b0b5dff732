#pragma once

#include "framework/critters/viewerlistener.h"

/// Moves a viewer along the world's axes, in perspective. With Ctrl, the arrows, PageUp and
/// PageDown move it. With Ctrl+Shift they turn it. Insert and Delete zoom.
class cListenerViewerTranslate : public pop::ViewerListener {
    DECLARE_SERIAL(cListenerViewerTranslate)
public:
    void install(cCritter* pcritter) override;
    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
};
