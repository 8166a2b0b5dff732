#pragma once

#include "framework/critters/viewerlistener.h"

#include <vector>

namespace pop {

/// How a ListenerViewerFollow frames the world.
struct FollowSettings {
    /// How many world units the view shows, from bottom to top.
    Real height = 15;
    /// The fraction of the view, round its middle, in which a critter can move without scrolling
    /// it.
    Real deadZone = 0.15f;
};

/// A viewer's listener for a scrolling view, with no perspective. It follows the player, or the
/// critter that was passed to CPopView::follow, and it never shows what is outside the border. If
/// the window is not split, it also keeps in view the other players: the critters on which
/// setControls has been called.
class ListenerViewerFollow : public ViewerListener {
    DECLARE_SERIAL(ListenerViewerFollow)
public:
    /// Makes the listener, as in `new pop::ListenerViewerFollow({.height = 12})`.
    explicit ListenerViewerFollow(const FollowSettings& settings = {});

    /// Keeps another critter in view too, for as long as it lives. The view widens to hold them
    /// all.
    void alsoFollow(cCritter* pcritter);

    void install(cCritter* pcritter) override;
    bool placeViewer(cCritterViewer& viewer) override;
    Real viewHeight() const override { return _shownheight; }

private:
    cRealBox boxRoundSubjects(const cCritterViewer& viewer) const;

    Real _height;
    Real _deadzone;
    /// The height of the view now. It is more than _height while the followed critters are far
    /// apart.
    Real _shownheight;
    std::vector<Ref<cCritter>> _others;
    bool _placed = false;
    POP_BUILT_IN_FIELDS(ListenerViewerFollow, cListener, _height, _deadzone, _shownheight, _others,
                        _placed)
};

} // namespace pop
