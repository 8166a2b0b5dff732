// Still models, from OBJ, glTF and the other files that Assimp reads.
#pragma once

#include "framework/graphics/internal/mesh.h"

#include <string>

namespace pop {

/// In the file's own axes and units.
struct Model {
    /// All that is of one material. Its colour is in the vertices' tint.
    struct Part {
        SharedMesh solid;
        Real alpha = 1;
    };
    std::vector<Part> parts;
    cVector center;  ///< of the box that just holds it
    cVector size;    ///< of that box
    Real radius = 0; ///< from there to the farthest vertex
};

/// Each file is read once, and shared. A missing one gives a warning and null. One that cannot be
/// used is an InputError that names it.
std::shared_ptr<const Model> model(const std::string& filename);

} // namespace pop
