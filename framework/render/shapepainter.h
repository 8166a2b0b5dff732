// Draws a layer's shapes, with one instanced call for all that share a mesh.
#pragma once

#include "framework/render/canvas.h"

#include <unordered_map>

namespace pop {

class ShapePainter {
public:
    ShapePainter();
    void draw(const Layer& layer, Canvas& canvas);
    /// Frees the copies of meshes that have not been drawn for a while. Call it once a frame.
    void forgetUnusedMeshes();

private:
    enum class Pass : std::uint8_t { solidFills, clearFills, lines };

    static constexpr int framesKept = 30;

    /// The triangles come first in the buffer, and then a rectangle for each edge.
    struct GpuMesh {
        SharedMesh source; ///< held, so that its address is not used for another
        gl::Buffer vertices;
        std::optional<gl::Texture> picture;
        int idleFrames = 0;
        int batch = -1; ///< while a pass is being sorted
    };
    struct Instance {
        glm::mat4 model;
        Rgba color;
        std::array<float, 4> style;
        std::array<float, 4> clip;
    };
    struct Batch {
        GpuMesh* mesh;
        int first;
        int count;
    };

    GpuMesh& gpuCopyOf(const SharedMesh& mesh);
    void gather(const Layer& layer, Pass pass);
    void drawPass(const Layer& layer, Pass pass, Canvas& canvas);

    gl::Program _fillProgram;
    gl::Program _pictureProgram;
    gl::Program _lineProgram;
    gl::VertexArray _vertexArray;
    gl::Buffer _instanceBuffer;
    std::unordered_map<const Mesh*, GpuMesh> _meshes;
    std::vector<int> _batchOfShape;
    std::vector<Batch> _batches;
    std::vector<Instance> _instances;
};

} // namespace pop
