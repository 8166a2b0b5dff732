// The arithmetic of minigolf. brief.md says what each function must do.
#pragma once

#include <popkit.h>

constexpr Real PUTTPOWER = 2;    ///< A putt's speed, in units/s, for each unit to the pointer.
constexpr Real HARDESTPUTT = 10; ///< The greatest speed of a putt, in units/s.
constexpr Real FRICTION = 3;     ///< The speed that a rolling ball loses in a second, in units/s.
constexpr Real HOLERADIUS = 0.4f;
constexpr Real DROPSPEED = 4; ///< A ball that is faster than this, in units/s, jumps the hole.
constexpr Real POSTRADIUS = 0.25f;

/// The velocity of a putt from `ball`, when the player clicks at `pointer`.
cVector puttVelocity(const cVector& ball, const cVector& pointer);

/// What a ball's velocity becomes when it has rolled for another `dt` seconds.
cVector afterRolling(const cVector& velocity, Real dt);

/// Whether the ball drops into a hole whose centre is at `hole`.
bool dropsIn(const cCritter* pball, const cVector& hole);

/// Adds `count` posts to the game, on a circle round `center`.
void addRingOfPosts(cGame* pgame, const cVector& center, Real ringRadius, int count);
