// The race track: a closed line of evenly numbered points along the middle of the road.
#pragma once

#include <popkit.h>

namespace track {

inline constexpr int pointCount = 168;
inline constexpr Real halfWidth = 5;

/// Any index will do: they go round and round. Point 0 is on the starting line.
cVector point(int index);
cVector directionAt(int index);
/// A place beside a point. Left is positive.
cVector beside(int index, Real offset);
Real distanceFromMiddle(const cVector& position);
bool isOnBooster(const cVector& position);

/// The road, and the country round it.
void draw(cGraphics* pgraphics);

} // namespace track
