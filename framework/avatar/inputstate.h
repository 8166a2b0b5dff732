#pragma once

#include "framework/core/critter.h"

// These names come from the Okinawa engine. Its objects are critters here, and its points are
// vectors, so their members have the textbook's names.
using OkObject = cCritter;
using OkItem = cCritter;
using OkPoint = cVector;

/// The player's input for an avatar in this tick, as OkAvatarController::update receives it.
struct OkInputState {
    /// True while W is held, or the left stick is pushed up.
    bool forward = false;
    /// True while S is held, or the left stick is pushed down.
    bool backward = false;
    /// True while A is held, or the left stick is pushed left.
    bool strafeLeft = false;
    /// True while D is held, or the left stick is pushed right.
    bool strafeRight = false;
    /// True while E is held.
    bool moveUp = false;
    /// True while Q is held.
    bool moveDown = false;
    /// True while the Left arrow is held.
    bool turnLeft = false;
    /// True while the Right arrow is held.
    bool turnRight = false;
    /// True while the Up arrow is held.
    bool turnUp = false;
    /// True while the Down arrow is held.
    bool turnDown = false;
    /// True only in the first tick of a press of Space. See also action1Held.
    bool action1 = false;
    /// True only in the first tick of a press of T.
    bool action2 = false;
    /// True only in the first tick of a press of R.
    bool action3 = false;
    /// True only in the first tick of a press of F.
    bool action4 = false;
    /// True in the first tick of a press of Escape, unless that press released a captured mouse.
    bool exit = false;
    /// 0 to 8 if one of the keys 1 to 9 was pressed in this tick, and otherwise -1.
    int changeCamera = -1;
    /// How far the captured mouse moved to the right in this tick, in pixels.
    Real panX = 0;
    /// How far the captured mouse moved up in this tick, in pixels.
    Real panY = 0;
    /// True for as long as Space is held.
    bool action1Held = false;
};
