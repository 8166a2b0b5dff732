// Still models, from OBJ, glTF and the other files that Assimp reads.
#pragma once

#include "framework/graphics/graphics.h"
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
    /// A node that has a name, whether or not it has a mesh.
    struct Place {
        std::string name;
        cMatrix transform; ///< from the node's frame to the file's, in the rest pose
    };
    using Triangle = std::array<cVector, 3>;

    /// Every triangle in the rest pose, counterclockwise when seen from its front.
    std::vector<Triangle> triangles() const;

    std::vector<Part> parts;
    std::vector<Place> places; ///< in the file's order
    cVector center;            ///< of the box that just holds it
    cVector size;              ///< of that box
    Real radius = 0;           ///< from there to the farthest vertex
};

/// Each file is read once, and shared. A missing one gives a warning and null. One that cannot be
/// used is an InputError that names it.
std::shared_ptr<const Model> model(const std::string& filename);

/// Draws the rest pose. `placement` goes from the file's frame to that of the current matrix.
void drawModel(cGraphics& graphics, const Model& model, const cMatrix& placement,
               const Rgba& tint = {}, int drawflags = 0);

} // namespace pop
