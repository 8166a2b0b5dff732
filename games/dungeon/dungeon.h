// Dungeon: find the keys, fight past the monsters, and take the crown.
//
// It teaches a map that is typed as text (assets/dungeon.txt, and `make` in dungeon.cpp), doors
// that change the map (fixtures.cpp), monsters that find their way (monsters.cpp), sprite sheets,
// a pause menu and a table of high scores. To play a map of your own, run `pop dungeon mine.txt`.
//
//   #  wall       T  wall with a torch   r g b y  keys      s  skeleton   $  gold    o  pot
//   .  floor      f  brazier             R G B Y  doors     v  bat        C  chest   ^  spikes
//   =  carpet     @  the knight's start  *        the crown w  warlock    h  heart
#pragma once

#include "games/dungeon/knight.h"

class cGameDungeon : public cGame {
public:
    static constexpr Real VIEWHEIGHT = 12.5f; ///< in tiles

    cGameDungeon();
    void seedCritters() override;
    void adjustGameParameters() override;
    void adjustMenus() override;
    /// Starts afresh on the map in that file.
    void onFile(const std::string& path) override;
    void initializeView(CPopView* pview) override;
    void drawForeground(cGraphics* pgraphics, int drawflags) override;
    void drawHud(pop::Hud& hud) override;
    pop::KeyHints keyHints() override { return {{{VK_ESCAPE}, "pause"}}; }

    pop::TileMap& map() const;
    cCritterKnight& knight() const { return dynamic_cast<cCritterKnight&>(*pplayer()); }
    /// Shows a line at the bottom of the screen for a while. It returns false if that line is there
    /// already.
    bool say(const std::string& message);
    void win();
    bool hasWon() const { return _won; }
    /// Whether the knight has won or fallen. Time goes on for a moment after that.
    bool isEnding() const { return _won || pplayer()->health() == 0; }

private:
    void placeCritters();
    cCritter* make(int marker);
    void drawTitle(pop::Hud& hud) const;
    void drawStatus(pop::Hud& hud);

    std::string _mapname = "dungeon.txt";
    pop::Ref<pop::TileMap> _pmap;
    bool _won = false;
    pop::Timer _ending;
    std::string _message;
    pop::Timer _messagetime;
    pop::Menu _pause{"Paused", {"Resume", "Restart", "Quit"}, {.accent = pop::palette::amber}};
    pop::HighScores _scores{{.style = {.accent = pop::palette::amber}}};
    POP_FIELDS(cGameDungeon, cGame, _mapname, _pmap, _won, _ending, _message, _messagetime, _pause,
               _scores)
};
