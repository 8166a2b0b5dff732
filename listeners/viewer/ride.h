#pragma once

#include "framework/critters/viewerlistener.h"

/// Makes a viewer ride with the player, turning as the player turns and looking a little ahead.
/// Ctrl+Up and Ctrl+Down raise and lower the viewer, Ctrl+Left and Ctrl+Right slide it sideways,
/// and Insert and Delete zoom.
class cListenerViewerRide : public pop::ViewerListener {
    DECLARE_SERIAL(cListenerViewerRide)
public:
    /// The viewer's default offset from the player, in multiples of the player's radius: x is
    /// ahead, y is to the left, and z is up.
    static inline cVector OFFSETDIR{-1.1f, 0, 2};
    /// How far ahead of the player the viewer looks, in multiples of the player's radius.
    static inline Real PLAYERLOOKAHEAD = 7;

    void install(cCritter* pcritter) override;
    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
    bool placeViewer(cCritterViewer& viewer) override;

    /// The viewer's offset from the player, in units along the player's own axes: x is ahead, y is
    /// to the left, and z is up.
    cVector offset() const { return _offset; }
    /// Sets the viewer's offset from the player, in units: x is ahead, y is to the left, and z is
    /// up. Call it after setListener, which resets it to OFFSETDIR times the player's radius.
    void setOffset(const cVector& offset) { _offset = _chosenoffset = offset; }
    /// TRUE, the default, keeps the viewer inside the box in which the player may move, as it must
    /// be indoors. FALSE lets it go outside.
    void setConfined(BOOL confined) { _confined = confined; }

protected:
    cVector _offset;
    /// The offset that setOffset was given, before any keys moved the viewer.
    cVector _chosenoffset;
    BOOL _confined = TRUE;
    POP_BUILT_IN_FIELDS(cListenerViewerRide, cListener, _offset, _chosenoffset, _confined)
};
