// Spacewar: fly a ship through waves of asteroids, while UFOs hunt it.
//
// It teaches a player with a stock listener (ship.cpp), critters steered by forces (asteroid.cpp),
// enemies that shoot (ufo.cpp), rules in adjustGameParameters (spacewar.cpp), and a HUD (hud.cpp).
#pragma once

#include <popkit.h>

class cGameSpacewar : public cGame {
public:
    static constexpr Real WORLDSIZE = 20; ///< its height; it is a third wider than that
    static constexpr int POINTSPERUFO = 500;

    cGameSpacewar();

    void seedCritters() override;
    void adjustGameParameters() override;
    void initializeView(CPopView* pview) override;
    void initializeViewpoint(cCritterViewer* pviewer) override;
    void drawHud(pop::Hud& hud) override;

    int wave() const { return _level; }

private:
    void launchWave();
    /// A place in that direction, far enough off to leave the player time to react.
    cVector placeAwayFromPlayer(const cVector& direction);

    pop::Timer _breather; ///< runs between one wave and the next
    int _lastinvasionscore = 0;
    POP_FIELDS(cGameSpacewar, cGame, _breather, _lastinvasionscore)
};
