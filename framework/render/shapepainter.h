// Draws a layer's shapes, with one instanced call for all that share a mesh.
#pragma once

#include "framework/render/canvas.h"
#include "framework/render/meshstore.h"
#include "framework/render/shadowmap.h"

namespace pop {

class ShapePainter {
public:
    /// The side of the shadow map, in pixels. It is made when a layer first has shadows.
    explicit ShapePainter(int shadowPixels) : _shadowPixels(shadowPixels) {}
    void draw(const Layer& layer, Canvas& canvas);
    /// Call it once a frame.
    void forgetUnusedMeshes() { _meshes.forgetUnused(); }

private:
    enum class Pass : std::uint8_t { casters, solidFills, clearFills, lines };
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

    static bool takesPart(const Shape& shape, Pass pass);
    void gather(const Layer& layer, Pass pass);
    const gl::Program& programFor(const Layer& layer, Pass pass, bool picture);
    void drawPass(const Layer& layer, Pass pass, Canvas& canvas);

    std::map<std::string, gl::Program> _programs; ///< each is compiled when it is first needed
    int _shadowPixels;
    std::optional<ShadowMap> _shadows;
    gl::VertexArray _vertexArray;
    gl::Buffer _instanceBuffer;
    MeshStore _meshes;
    std::vector<int> _batchOfShape;
    std::vector<Batch> _batches;
    std::vector<Instance> _instances;
};

} // namespace pop
