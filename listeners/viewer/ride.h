#pragma once

#include "framework/critters/viewerlistener.h"

/// Rides with the player, turning as it turns and looking a little ahead of it. Ctrl+Up and
/// Ctrl+Down raise and lower the seat, Ctrl+Left and Ctrl+Right slide it, and Insert and Delete
/// zoom.
class cListenerViewerRide : public pop::ViewerListener {
    DECLARE_SERIAL(cListenerViewerRide)
public:
    // Both are in radii of the player.
    static inline cVector OFFSETDIR{-1.1f, 0, 2};
    static inline Real PLAYERLOOKAHEAD = 7;

    void install(cCritter* pcritter) override;
    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
    bool placeViewer(cCritterViewer& viewer) override;

    /// The seat, in the player's own axes: x is ahead, y is to its left, and z is up.
    cVector offset() const { return _offset; }
    /// Call it after setListener, which puts the seat at OFFSETDIR.
    void setOffset(const cVector& offset) { _offset = _chosenoffset = offset; }
    /// By default the viewer stays within the player's movebox, as it must indoors.
    void setConfined(BOOL confined) { _confined = confined; }

protected:
    cVector _offset;
    cVector _chosenoffset; ///< before any keys
    BOOL _confined = TRUE;
    POP_BUILT_IN_FIELDS(cListenerViewerRide, cListener, _offset, _chosenoffset, _confined)
};
