// Solid shapes for a sprite's imagedraw, under GLUT's names. They are centred on the origin, placed
// by the current matrix, and coloured by cGraphics::setMaterialColor.
#pragma once

#include "framework/base/real.h"

void glutSolidSphere(Real radius, int slices, int stacks);
void glutWireSphere(Real radius, int slices, int stacks);
/// Draws a cone, from a sprite's imagedraw. Its base, of radius `base`, is at z = 0, and its tip is
/// at z = `height`.
void glutSolidCone(Real base, Real height, int slices, int stacks);
void glutWireCone(Real base, Real height, int slices, int stacks);
/// Draws a torus, from a sprite's imagedraw: a tube of radius `inner`, bent into a ring of radius
/// `outer` round the z axis.
void glutSolidTorus(Real inner, Real outer, int sides, int rings);
void glutWireTorus(Real inner, Real outer, int sides, int rings);
/// Draws a teapot, from a sprite's imagedraw. Its lid is toward +y, and its spout toward +x.
void glutSolidTeapot(Real scale);
void glutWireTeapot(Real scale);
void glutSolidCube(Real size);
void glutWireCube(Real size);

// The corners of each polyhedron below are 1 unit from the origin.
void glutSolidTetrahedron();
void glutWireTetrahedron();
void glutSolidOctahedron();
void glutWireOctahedron();
void glutSolidDodecahedron();
void glutWireDodecahedron();
void glutSolidIcosahedron();
void glutWireIcosahedron();
