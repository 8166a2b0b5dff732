// A game with a pause menu and a table of scores, written as a student would write it.
#pragma once

#include <popkit.h>

namespace test {

/// G scores 10 points, and K ends the game.
class Arcade : public cGame {
public:
    Arcade() {
        keepKey(VK_ESCAPE);
        pplayer()->setListener(new cListenerArrow);
    }
    void seedCritters() override {}
    void adjustGameParameters() override {
        if (pcontroller()->keyonsingle(VK_G)) pplayer()->addScore(10);
        if (pcontroller()->keyonsingle(VK_K)) _gameover = TRUE;
    }
    void adjustMenus() override {
        if (pcontroller()->keyonsingle(VK_ESCAPE)) setPaused(!gamepaused());
        if (pcontroller()->keyonsingle(VK_RETURN)) setPaused(TRUE);
        if (phase() == pop::Phase::over) scores.update(score());
        if (!gamepaused()) return;
        const std::string choice = pause.update();
        if (choice == "Resume") setPaused(FALSE);
        if (choice == "Restart") restart();
        if (choice == "Quit") quit();
    }
    void drawHud(pop::Hud& hud) override {
        if (gamepaused())
            pause.draw(hud);
        else if (phase() == pop::Phase::over)
            scores.draw(hud);
        else
            cGame::drawHud(hud);
    }

    pop::Menu pause{"Paused", {"Resume", "Restart", "Quit"}};
    pop::HighScores scores;
    POP_FIELDS(Arcade, cGame, pause, scores)
};

} // namespace test
