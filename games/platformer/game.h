#pragma once

#include "critters.h"

/// Collect the coins, and reach the flag.
class cGamePlatformer : public cGame {
public:
    cGamePlatformer();
    void seedCritters() override;
    void initializeView(CPopView* pview) override;
    void adjustMenus() override;
    void drawHud(pop::Hud& hud) override;

private:
    pop::Menu _pause{"Paused", {"Resume", "Start again", "Quit"}};
    pop::HighScores _scores;
    POP_FIELDS(cGamePlatformer, cGame, _pause, _scores)
};
