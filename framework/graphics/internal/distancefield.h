#pragma once

#include "framework/graphics/internal/mesh.h"

namespace pop {

/// How far outside a flat mesh's outline each cell of a square grid is, a row at a time from the
/// bottom. Inside, it is negative. The grid runs from -reach to reach.
std::vector<Real> distanceField(const Mesh& mesh, Real reach, int cellsAcross);

} // namespace pop
