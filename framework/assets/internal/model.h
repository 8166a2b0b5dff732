// Models, from glTF, OBJ and the other files that Assimp reads.
#pragma once

#include "framework/assets/internal/rig.h"
#include "framework/graphics/graphics.h"
#include "framework/graphics/internal/mesh.h"

#include <string>

namespace pop {

/// Other shapes that a mesh can take, as offsets from its own.
struct MorphTargets {
    /// Each list is empty, or has an offset for each of the file's vertices.
    struct Target {
        std::vector<cVector> positions;
        std::vector<cVector> normals;
    };

    /// The mesh, with each target added in proportion to its weight.
    Mesh applyTo(const Mesh& base, std::span<const float> weights) const;

    std::vector<Target> targets;
    std::vector<std::uint32_t> vertexOfCorner; ///< for each of the mesh's vertices, the file's
    bool flatShaded = false;                   ///< whether each normal is that of its triangle
};

/// In the file's own axes and units.
struct Model {
    /// Triangles that share a material and move together. Its colour is in the vertices' tint.
    struct Part {
        SharedMesh solid;
        Real alpha = 1;
        int node = -1; ///< that it moves with, or -1 if its vertices are in the file's frame
        int skin = -1; ///< if it has one, the joints move it and the node does not
        std::shared_ptr<const MorphTargets> morphs = {}; ///< only if a clip changes the weights
    };
    /// A node that has a name, whether or not it has a mesh.
    struct Place {
        std::string name;
        cMatrix transform; ///< from the node's frame to the file's, in the rest pose
    };
    using Triangle = std::array<cVector, 3>;
    static constexpr const char* linesAndPoints = "lines and points"; ///< one of the `omissions`

    /// Every triangle in the rest pose, counterclockwise when seen from its front.
    std::vector<Triangle> triangles() const { return triangles(rig.rest); }
    /// The same in any pose.
    std::vector<Triangle> triangles(const ModelPose& pose) const;
    /// A part's mesh with the pose's morph weights, before any joint or node moves it.
    SharedMesh meshOf(const Part& part, const ModelPose& pose) const;
    /// Adds to `omissions`, unless it is there already.
    void omit(const std::string& feature);
    /// Sets `center`, `size` and `radius`. A model with nothing to show is an InputError.
    void measure();

    std::vector<Part> parts;
    std::vector<Place> places; ///< each comes before those that it carries
    Rig rig;
    std::vector<std::string> omissions; ///< what is in the file and not shown, such as "cameras"
    cVector center;                     ///< of the box that just holds it at rest
    cVector size;                       ///< of that box
    Real radius = 0;                    ///< from there to the farthest vertex
};

/// Each file is read once, and shared. A missing one gives a warning and null. One that cannot be
/// used is an InputError that names it.
std::shared_ptr<const Model> model(const std::string& filename);

/// Draws the rest pose. `placement` goes from the file's frame to that of the current matrix.
void drawModel(cGraphics& graphics, const Model& model, const cMatrix& placement,
               const Rgba& tint = {}, int drawflags = 0);
/// The same in any pose.
void drawPosedModel(cGraphics& graphics, const Model& model, const ModelPose& pose,
                    const cMatrix& placement, const Rgba& tint, int drawflags);

/// The unit normal of a counterclockwise polygon, from a vector of any length that is along it.
cVector unitNormal(const cVector& perpendicular);
/// Gives each vertex the normal of its triangle.
void shadeFlat(Mesh& mesh);

} // namespace pop
