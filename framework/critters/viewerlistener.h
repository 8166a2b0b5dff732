#pragma once

#include "framework/critters/viewer.h"
#include "framework/input/controller.h"

namespace pop {

/// The base of the listeners that move a viewer. On any other critter they warn, and do nothing.
class ViewerListener : public cListener {
public:
    /// Called from the viewer's update, after the game's critters have moved. Return true after
    /// placing the viewer, so that it does not also track the player.
    virtual bool placeViewer(cCritterViewer& /*viewer*/) { return false; }
    /// How many units of the world a view without perspective shows, from bottom to top, before
    /// any zoom. The base gives 0, which means enough for the whole world.
    virtual Real viewHeight() const { return 0; }

protected:
    static constexpr Real turnSpeed = pi / 3; ///< radians a second

    /// Null, with a warning, if the critter is not the viewer of a game.
    cCritterViewer* asViewer(cCritter* pcritter) const;
    /// As asViewer. It also brings the viewer to rest, and gives it perspective.
    cCritterViewer* installWithPerspective(cCritter* pcritter);
    /// Insert zooms in, and Delete zooms out.
    static void zoomByKeys(cCritterViewer& viewer, const cController& controller);
    /// The F1 page's row for zoomByKeys.
    static KeyHint zoomHint() { return {{VK_INSERT, VK_DELETE}, "zoom, as the wheel does"}; }
    /// Where Ctrl+Arrows send a viewer that looks down: against the arrow, so that the world seems
    /// to go with it.
    static cVector slideDirection(const cController& controller);
    /// 1 while the first key is held with Ctrl alone, -1 for the second, and 0 for both or neither.
    static Real controlAxis(const cController& controller, int positivekey, int negativekey);
    /// The same, with Ctrl and Shift.
    static Real controlShiftAxis(const cController& controller, int positivekey, int negativekey);
    /// Moves the viewer clear of any wall between it and where it was.
    static void pushOutOfWalls(cCritterViewer& viewer);
    /// Moves the viewer along with a critter: smoothly, unless that has just jumped or wrapped.
    static void moveWith(cCritterViewer& viewer, const cCritter& leader, const cVector& position);
};

} // namespace pop
