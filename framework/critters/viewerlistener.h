#pragma once

#include "framework/critters/viewer.h"
#include "framework/input/controller.h"

namespace pop {

/// The base class of the listeners that move a cCritterViewer, which is a view's camera. On any
/// other critter, they give a warning and do nothing.
class ViewerListener : public cListener {
public:
    /// Override this to position the viewer after the game's critters have moved. The viewer's
    /// update calls it. Return true if you placed the viewer, so that it does not also track the
    /// player.
    virtual bool placeViewer(cCritterViewer& /*viewer*/) { return false; }
    /// Override this to set how many world units a view without perspective shows, from bottom to
    /// top, before any zoom. The base version returns 0, which means enough for the whole world.
    virtual Real viewHeight() const { return 0; }

protected:
    /// How fast the keys turn a viewer, in radians/s.
    static constexpr Real turnSpeed = pi / 3;

    /// Casts the critter to a viewer. Returns null if it is not a viewer, which also gives a
    /// warning, or if it has no game.
    cCritterViewer* asViewer(cCritter* pcritter) const;
    /// Casts the critter as asViewer does, and then stops the viewer and turns its perspective on.
    /// Call it from your install.
    cCritterViewer* installWithPerspective(cCritter* pcritter);
    /// Zooms the viewer in while Insert is held, and out while Delete is held.
    static void zoomByKeys(cCritterViewer& viewer, const cController& controller);
    /// The row of the F1 help page that describes the keys of zoomByKeys.
    static KeyHint zoomHint() { return {{VK_INSERT, VK_DELETE}, "zoom, as the wheel does"}; }
    /// The direction in which Ctrl+Arrows move a viewer that looks down, or zero if none is held.
    /// It is opposite to the arrow, so that the world seems to move the way that the arrow points.
    static cVector slideDirection(const cController& controller);
    /// Returns 1 while `positivekey` is held with Ctrl but not Shift, -1 for `negativekey`, and 0
    /// for both or neither.
    static Real controlAxis(const cController& controller, int positivekey, int negativekey);
    /// Returns 1 while `positivekey` is held with Ctrl and Shift, -1 for `negativekey`, and 0 for
    /// both or neither.
    static Real controlShiftAxis(const cController& controller, int positivekey, int negativekey);
    /// Pushes the viewer back out of any wall that it has moved into or through.
    static void pushOutOfWalls(cCritterViewer& viewer);
    /// Moves the viewer to `position`, to keep up with `leader`. The move is drawn smoothly, unless
    /// the leader has just teleported or wrapped.
    static void moveWith(cCritterViewer& viewer, const cCritter& leader, const cVector& position);
};

} // namespace pop
