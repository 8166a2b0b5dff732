#pragma once

#include "framework/math/vector.h"

#include <span>
#include <vector>

namespace pop {

/// Square to the polygon, and twice its area long.
cVector areaNormalOf(std::span<const cVector> polygon);

/// Cuts a polygon, which may be concave, into triangles: three indices of its corners for each.
/// Assimp 5.2 does this wrongly when a corner lies on a diagonal, as in an L of three squares.
std::vector<int> triangulate(std::span<const cVector> polygon);

} // namespace pop
