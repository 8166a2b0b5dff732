#pragma once

#include "framework/core/critter.h"

// Okinawa's objects are critters, and its points are vectors. They keep the book's member names.
using OkObject = cCritter;
using OkItem = cCritter;
using OkPoint = cVector;

/// What the player is asking of an avatar in this tick.
struct OkInputState {
    // Held: W, S, A and D, or the left stick.
    bool forward = false;
    bool backward = false;
    bool strafeLeft = false;
    bool strafeRight = false;
    // Held: E and Q.
    bool moveUp = false;
    bool moveDown = false;
    // Held: the arrows.
    bool turnLeft = false;
    bool turnRight = false;
    bool turnUp = false;
    bool turnDown = false;
    // In the first tick of a press only: Space, T, R and F.
    bool action1 = false;
    bool action2 = false;
    bool action3 = false;
    bool action4 = false;
    bool exit = false;     ///< Escape, when it had no captured mouse to release
    int changeCamera = -1; ///< 0 to 8 for the keys 1 to 9
    // The mouse's motion in pixels, right and up, while it is captured.
    Real panX = 0;
    Real panY = 0;
    bool action1Held = false; ///< for as long as Space is down
};
