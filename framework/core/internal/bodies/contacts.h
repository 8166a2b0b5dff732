// Touching and bouncing, for pairs in which one critter is made of solids: a box, a wall or a
// level.
#pragma once

#include "framework/core/internal/bodies/body.h"

namespace pop {

/// Whether the critter's ball or box overlaps the obstacle, or rests against it.
bool isInContact(const cCritter& critter, const cCritter& obstacle);
/// Whether the point is in one of the obstacle's solids.
bool isInside(const cVector& point, const cCritter& obstacle);
/// How far along its travel, from 0 to 1, a ball first touches the obstacle.
std::optional<Real> firstTouch(const cVector& start, const cVector& travel, Real radius,
                               const cCritter& obstacle);

/// Does what collide should, and returns what it should. A ball bounces off the obstacle, however
/// fast it is. A box has been stopped already, so it is only asked whether it touches.
bool collideWithSolids(cCritter& critter, cCritter& obstacle);

/// For a ball that has met a surface. It notes the surface if that is its ground, and returns the
/// direction to push the ball out and bounce it in. That is the normal, unless the ball is a walker
/// that stands still on a slope: that goes straight up, and so does not slide.
cVector landBall(cCritter& ball, cCritter& obstacle, const cVector& normal);

/// How much of two balls' overlap to undo in this tick. It is all of it, unless they are resting on
/// each other under gravity.
Real overlapToUndo(const cCritter& ball, const cCritter& other, const cVector& toward,
                   Real overlap);

} // namespace pop
