// Geometry for the flat shapes that a map is made of.
#pragma once

#include "framework/core/internal/bodies/solid.h"
#include "framework/levels/internal/mapdata.h"

namespace pop {

/// Cuts a polygon into convex pieces, each with few enough corners for a Solid.
std::vector<Outline> convexPiecesOf(Outline polygon);

/// The smallest region that holds all of the points. There must be at least one.
Bounds boundsOfPoints(std::span<const cVector> points);

/// Whether two convex polygons in the xy plane touch or overlap. Either may be just a line, and the
/// second may be just a point.
bool outlinesMeet(std::span<const cVector> first, std::span<const cVector> second);

} // namespace pop
