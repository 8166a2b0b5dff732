#include "framework/graphics/glshapes.h"

#include "framework/base/internal/hash.h"
#include "framework/graphics/graphics.h"
#include "framework/graphics/internal/graphicsaccess.h"
#include "framework/graphics/internal/solids.h"

namespace {

using pop::Finish;

/// Draws the mesh that `build` makes of the arguments. It is built once, and then shared.
template <class... Arguments>
void drawShape(Finish finish, const cMatrix& placement, pop::Mesh (*build)(Arguments...),
               Arguments... arguments) {
    const auto key = pop::Hash().add(finish, reinterpret_cast<std::uintptr_t>(build), arguments...);
    pop::SharedMesh& mesh = pop::cachedMesh(key.value());
    if (!mesh) mesh = pop::finished(build(arguments...), finish);
    pop::GraphicsAccess::drawSolid(mesh, placement);
}

void drawSphere(Finish finish, Real radius, int slices, int stacks) {
    drawShape(finish, cMatrix::scale(radius), pop::sphereMesh, slices, stacks);
}

void drawCone(Finish finish, Real base, Real height, int slices, int stacks) {
    if (base > 0)
        drawShape(finish, cMatrix::scale(base), pop::coneMesh, height / base, slices, stacks);
}

void drawTorus(Finish finish, Real inner, Real outer, int sides, int rings) {
    if (outer > 0)
        drawShape(finish, cMatrix::scale(outer), pop::torusMesh, inner / outer, sides, rings);
}

void drawPolyhedron(Finish finish, int faces, Real size = 1) {
    drawShape(finish, cMatrix::scale(size), pop::polyhedronMesh, faces);
}

constexpr Real cubeCornerDistance = 0.8660254f; // for an edge of 1

} // namespace

// clang-format off
void glutSolidSphere(Real radius, int slices, int stacks) { drawSphere(Finish::solid, radius, slices, stacks); }
void glutWireSphere(Real radius, int slices, int stacks) { drawSphere(Finish::wire, radius, slices, stacks); }
void glutSolidCone(Real base, Real height, int slices, int stacks) { drawCone(Finish::solid, base, height, slices, stacks); }
void glutWireCone(Real base, Real height, int slices, int stacks) { drawCone(Finish::wire, base, height, slices, stacks); }
void glutSolidTorus(Real inner, Real outer, int sides, int rings) { drawTorus(Finish::solid, inner, outer, sides, rings); }
void glutWireTorus(Real inner, Real outer, int sides, int rings) { drawTorus(Finish::wire, inner, outer, sides, rings); }
void glutSolidTeapot(Real scale) { drawShape(Finish::solid, cMatrix::scale(scale), pop::teapotMesh); }
void glutWireTeapot(Real scale) { drawShape(Finish::wire, cMatrix::scale(scale), pop::teapotMesh); }
void glutSolidCube(Real size) { drawPolyhedron(Finish::solid, 6, cubeCornerDistance * size); }
void glutWireCube(Real size) { drawPolyhedron(Finish::wire, 6, cubeCornerDistance * size); }
void glutSolidTetrahedron() { drawPolyhedron(Finish::solid, 4); }
void glutWireTetrahedron() { drawPolyhedron(Finish::wire, 4); }
void glutSolidOctahedron() { drawPolyhedron(Finish::solid, 8); }
void glutWireOctahedron() { drawPolyhedron(Finish::wire, 8); }
void glutSolidDodecahedron() { drawPolyhedron(Finish::solid, 12); }
void glutWireDodecahedron() { drawPolyhedron(Finish::wire, 12); }
void glutSolidIcosahedron() { drawPolyhedron(Finish::solid, 20); }
void glutWireIcosahedron() { drawPolyhedron(Finish::wire, 20); }
// clang-format on
