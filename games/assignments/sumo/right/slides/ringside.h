// Another right answer: it chooses a Shot, which is a centre and a height, and eases toward it.
// The viewer's listener for a sumo match. brief.md says what it must do.
#pragma once

#include <popkit.h>

/// One of the critters that the view must show. A game has two of them, or one, or none.
class cCritterWrestler : public cCritter {
public:
    explicit cCritterWrestler(cGame* pownergame = nullptr) : cCritter(pownergame) {}

private:
    POP_FIELDS(cCritterWrestler, cCritter)
};

/// Moves and zooms a 2D view, so that it keeps the wrestlers in the picture.
class cListenerRingside : public pop::ViewerListener {
public:
    /// The least distance from a wrestler's centre to an edge of the view, in units.
    static constexpr Real MARGIN = 3;
    static constexpr Real MINHEIGHT =
        10; ///< The least that the view shows, in units from bottom to top.
    static constexpr Real MAXHEIGHT = 28; ///< The most that it shows, which is the overview.

    /// Called once, when the listener is given to a viewer.
    void install(cCritter* pcritter) override;
    /// Called in each tick. The critter is the viewer.
    void listen(Real dt, cCritter* pcritter) override;
    /// Popkit asks this how many units the view is to show, from bottom to top.
    Real viewHeight() const override { return _height; }
    pop::KeyHints keyHints(cCritter* /*pcritter*/) const override {
        return {{{VK_V}, "hold, to see the whole ring"}};
    }

private:
    /// The part of the world that the view should show.
    struct Shot {
        cVector centre;
        Real height;
    };

    /// The share of the gap that the view closes in one tick is this times dt.
    static constexpr Real EASERATE = 5;

    /// Decides what the view should show now, before any easing.
    static Shot chooseShot(cCritterViewer* pviewer);

    Real _height = 24;
    POP_FIELDS(cListenerRingside, pop::ViewerListener, _height)
};
