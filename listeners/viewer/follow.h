#pragma once

#include "framework/critters/viewerlistener.h"

#include <vector>

namespace pop {

/// How a ListenerViewerFollow frames the world.
struct FollowSettings {
    Real height = 15; ///< how many units the view shows, from bottom to top
    /// The fraction of the view, round its middle, in which a critter can move without scrolling
    /// it.
    Real deadZone = 0.15f;
};

/// A scrolling view, with no perspective. It follows the viewer's subject, which is the player
/// unless CPopView::follow has named another, and it never shows what is outside the border. If the
/// window is not split, it also keeps the other players in view: those that have had setControls.
class ListenerViewerFollow : public ViewerListener {
    DECLARE_SERIAL(ListenerViewerFollow)
public:
    /// As in `new pop::ListenerViewerFollow({.height = 12})`.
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
    Real _shownheight; ///< more than _height while its subjects are far apart
    std::vector<Ref<cCritter>> _others;
    bool _placed = false;
    POP_BUILT_IN_FIELDS(ListenerViewerFollow, cListener, _height, _deadzone, _shownheight, _others,
                        _placed)
};

} // namespace pop
