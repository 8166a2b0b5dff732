// The meshes behind glshapes.h. Each is about 1 in radius, and has both triangles and edges.
#pragma once

#include "framework/graphics/internal/mesh.h"

namespace pop {

Mesh sphereMesh(int slices, int stacks);
Mesh coneMesh(Real height, int slices, int stacks);
Mesh torusMesh(Real tubeRadius, int sides, int rings);
Mesh teapotMesh();
/// The regular solid with 4, 6, 8, 12 or 20 faces.
Mesh polyhedronMesh(int faces);

enum class Finish : std::uint8_t { solid, wire };
/// Keeps only the triangles, or only the edges.
SharedMesh finished(Mesh mesh, Finish finish);
/// The sides of a mesh's triangles, as edges. It is kept for as long as the mesh is.
SharedMesh wireOf(const SharedMesh& solid);

} // namespace pop
