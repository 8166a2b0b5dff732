// Caverns: a platformer through three caves, for one player or two.
//
// It teaches levels that are made in Tiled (things.h), boxes and ground (miner.cpp), enemies that
// patrol and chase (enemies.cpp), and menus and high scores (menus.cpp). The scripts in `art` made
// all its pictures and music.
#pragma once

#include "games/caverns/miner.h"

class cGameCaverns : public cGame {
public:
    static constexpr int CAVES = 3, HEARTS = 5;

    cGameCaverns();
    void seedCritters() override;
    void adjustGameParameters() override;
    void adjustMenus() override;
    void initializeViewpoint(cCritterViewer* pviewer) override;
    void drawHud(pop::Hud& hud) override;
    pop::KeyHints keyHints() override { return {{{VK_ESCAPE}, "pause"}}; }
    // Two players share their score and their hearts.
    int score() override { return _points; }
    int health() override { return _hearts; }

    /// Starts a cave afresh. They are numbered from 1.
    void enterCave(int number);
    /// Gives the bonus for speed, and after a moment enters the next cave, or wins the game.
    void leaveCave();
    bool isLeavingCave() const { return _leaving.running(); }
    int cave() const { return std::clamp(_level, 1, CAVES); }

    void addPoints(int points) { _points += points; }
    void gainHeart() { _hearts = std::min(_hearts + 1, HEARTS); }
    void loseHeart();
    cVector checkpoint() const { return _checkpoint; }
    void setCheckpoint(const cVector& place) { _checkpoint = place; }
    /// Shows some words at the bottom of the view, for a few seconds.
    void say(const std::string& words);

private:
    void startWith(int players);
    void keepTogether();
    void finish(bool won);

    void updateTitle();
    void updatePause();
    void showTitle();
    void adjustVolumes(bool isChosen);
    void applyVolumes();

    void drawTitle(pop::Hud& hud) const;
    void drawStatus(pop::Hud& hud) const;
    void drawMessages(pop::Hud& hud) const;
    std::string caveName() const;

    pop::Ref<pop::TileMap> _pmap;
    pop::Ref<cCritterMiner> _psecond; ///< null with one player
    cVector _checkpoint;
    int _hearts = HEARTS;
    int _points = 0;
    int _pointsatentry = 0; ///< the score as this cave began
    int _ticksincave = 0;
    pop::Timer _leaving;
    std::string _message;
    pop::Timer _messagetime;

    pop::Menu _titlemenu{"",
                         {"One player", "Two players", "High scores", "Quit"},
                         {.accent = pop::palette::amber, .y = 0.56f, .width = 300}};
    pop::Menu _pausemenu{"Paused",
                         {"Resume", "Music", "Sounds", "Restart this cave", "Back to the title"},
                         {.accent = pop::palette::amber}};
    pop::HighScores _scores{{.style = {.accent = pop::palette::amber, .y = 0.6f}}};
    bool _showingscores = false; ///< in place of the title's menu
    POP_FIELDS(cGameCaverns, cGame, _pmap, _psecond, _checkpoint, _hearts, _points, _pointsatentry,
               _ticksincave, _leaving, _message, _messagetime, _titlemenu, _pausemenu, _scores,
               _showingscores)
};
