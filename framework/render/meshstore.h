// The graphics card's copies of meshes and pictures.
#pragma once

#include "framework/render/globjects.h"
#include "framework/render/meshbounds.h"

#include <map>
#include <optional>
#include <unordered_map>

namespace pop {

/// The triangles come first in the buffer, and then a rectangle for each edge.
struct GpuMesh {
    SharedMesh source; ///< held, so that its address is not used for another
    gl::Buffer vertices;
    std::optional<gl::Buffer> regions;    ///< if the mesh has them
    std::optional<gl::Buffer> influences; ///< likewise
    /// For each corner of a triangle, the first vertex that is like it, so that what they share is
    /// worked out once. Only a mesh that lasts is given them.
    std::optional<gl::Buffer> indices;
    std::shared_ptr<const gl::Texture> picture;
    std::shared_ptr<const gl::Texture> emissionPicture;
    MeshBounds bounds;
    bool isClosed = false;         ///< from outside its bounds, no back face can be seen
    std::vector<MeshPiece> pieces; ///< of a large mesh, of which often only some are in view
    int idleFrames = 0;
    bool hasLasted = false; ///< it was made in an earlier frame
    int batch = -1;         ///< while a pass is being sorted
};

class MeshStore {
public:
    GpuMesh& copyOf(const SharedMesh& mesh);
    /// Frees the copies that have not been asked for in a while, or never can be again. Call it
    /// once a frame.
    void forgetUnused();

private:
    std::shared_ptr<const gl::Texture> textureOf(const Image& picture, const Sampling& sampling);

    std::unordered_map<const Mesh*, GpuMesh> _meshes;
    /// The poses of an animated figure share one.
    std::map<std::pair<const Image*, Sampling>, std::weak_ptr<const gl::Texture>> _textures;
};

} // namespace pop
