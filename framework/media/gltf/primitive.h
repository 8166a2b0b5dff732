// A primitive is the piece of a glTF mesh that has one material.
#pragma once

#include "framework/media/gltf/materials.h"

namespace pop::gltf {

struct Primitive {
    Mesh mesh;                     ///< it has influences if the file gives it joints and weights
    MorphTargets morphs;           ///< it has no targets if the file gives it none
    std::size_t jointsNeeded = 0;  ///< one more than the highest joint that it uses
    std::size_t lostTriangles = 0; ///< those left out because they name a vertex that is not there
};

/// Lines and points give a mesh with no triangles. What is not shown is noted in the model.
Primitive readPrimitive(File& file, const Field& primitive, const Surface& surface, Model& model);

} // namespace pop::gltf
