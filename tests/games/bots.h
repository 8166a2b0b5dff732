// What the tests use to play a game by input alone.
#pragma once

#include "tests/support/support.h"

namespace bots {

inline void pointAt(pop::PlayBase& play, const cVector& place) {
    CPoint pixel;
    Real depth = 0;
    play.view().vectorToPixel(place, pixel.x, pixel.y, depth);
    play.script("pointer " + std::to_string(pixel.x) + " " + std::to_string(pixel.y));
}

inline void drag(pop::PlayBase& play, const cVector& from, const cVector& to) {
    pointAt(play, from);
    play.script("down LButton\nwait 1");
    pointAt(play, to);
    play.script("wait 2\nup LButton\nwait 1");
}

inline cCritter* nearest(cGame& game, CRuntimeClass* pclass, BOOL subclassesToo = TRUE) {
    return game.pbiota()->pickClosestCritter(game.pplayer(), pclass, subclassesToo);
}

/// Calls `move` once a tick or so, until the game ends. Returns true if the player is still alive.
inline bool playOut(pop::PlayBase& play, const std::function<void()>& move) {
    cGame& game = *play.doc().pgame();
    while (!game.gameover() && play.doc().tickCount() < 30000) {
        move();
        play.tick();
    }
    CHECK(game.phase() == pop::Phase::over);
    return game.health() > 0;
}

inline void holdIf(pop::PlayBase& play, int key, bool wanted) {
    wanted ? play.down(key) : play.up(key);
}

/// Now and then, presses or lets go one of the keys.
inline void pressAtRandom(pop::PlayBase& play, cRandomizer& dice, const std::vector<int>& keys) {
    const int key = keys[dice.random(keys.size())];
    if (dice.randomBOOL(0.3f)) holdIf(play, key, dice.randomBOOL());
}

/// Turns the critter toward a place, with the left and right keys. Returns the angle that is left.
inline Real steer(pop::PlayBase& play, const cCritter& critter, const cVector& place,
                  int leftKey = VK_LEFT, int rightKey = VK_RIGHT) {
    const cVector seen = critter.globalToLocalPosition(place);
    const Real angle = std::atan2(seen.y(), seen.x());
    holdIf(play, leftKey, angle > 0.06f);
    holdIf(play, rightKey, angle < -0.06f);
    return std::abs(angle);
}

} // namespace bots
