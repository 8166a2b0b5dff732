// Moving a mesh's vertices with the joints of a skin. The renderer does the same in its shaders.
#pragma once

#include "framework/graphics/internal/mesh.h"
#include "framework/math/matrix.h"

namespace pop {

/// Transforms a normal so that it stays perpendicular to its surface. The result is of length 1.
cVector transformNormal(const cMatrix& matrix, const cVector& normal);
/// Whether the matrix turns a counterclockwise triangle into a clockwise one.
bool isMirroring(const cMatrix& matrix);

/// Where the joints put one vertex of a mesh that has influences.
cVector skinnedPosition(const Mesh& mesh, std::size_t vertex, std::span<const cMatrix> joints);

} // namespace pop
