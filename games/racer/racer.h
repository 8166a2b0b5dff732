// Racer: three laps against three robots, alone or on a split screen.
//
// It teaches one class with several listeners (car.cpp), a force of your own, scenery that is drawn
// but not simulated (track.cpp), a view for each player, and a record that is kept between runs.
#pragma once

#include "games/racer/car.h"

class cGameRacer : public cGame {
public:
    static constexpr int LAPS = 3;

    cGameRacer();
    void seedCritters() override;
    void adjustGameParameters() override;
    /// 1 and 2 start a race for that many players.
    void onKeyDown(CPopView* pview, UINT nChar, UINT nFlags) override;
    int viewCount() override { return _psecond ? 2 : 1; }
    void initializeView(CPopView* pview) override;
    void initializeViewpoint(cCritterViewer* pviewer) override;
    void drawBackground(cGraphics* pgraphics, int drawflags) override;
    void drawForeground(cGraphics* /*pgraphics*/, int /*drawflags*/) override {}
    void drawHud(pop::Hud& hud) override;
    pop::KeyHints keyHints() override { return {{{VK_1, VK_2}, "one player, or two"}}; }

    /// With two players, the left view is for the one on W A S D.
    cCritterRaceCar& carOfView(int index) const;
    /// From 1.
    int placeOf(const cCritterRaceCar& car) const;

private:
    std::vector<cCritterRaceCar*> cars() const;
    void drawMap(pop::Hud& hud) const;

    pop::Ref<cCritterRaceCar> _psecond;
    POP_FIELDS(cGameRacer, cGame, _psecond)
};
