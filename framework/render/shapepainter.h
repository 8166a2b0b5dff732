// Draws a layer's shapes, with one instanced call for all that share a mesh.
#pragma once

#include "framework/render/canvas.h"
#include "framework/render/meshstore.h"
#include "framework/render/shadowmap.h"
#include "framework/render/stamppainter.h"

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
    /// What an instance needs besides, in a pass where any batch has `regions`.
    struct PictureInstance {
        PictureRegion region;
        float pixelated;
        float glow;
    };
    struct Batch {
        GpuMesh* mesh; ///< null for a run of stamps
        int first;
        int count;
        bool regions = false; ///< whether it needs the shader's REGIONS
    };

    static bool takesPart(const Shape& shape, Pass pass);
    void cull(const Layer& layer, const Canvas& canvas);
    void chooseBatches(const Layer& layer, Pass pass);
    void fillInstances(const Layer& layer, Pass pass);
    const gl::Program& programFor(const Layer& layer, Pass pass, const Batch& batch);
    void pointAttributes(const Batch& batch, Pass pass) const;
    void drawPass(const Layer& layer, Pass pass, Canvas& canvas);

    std::map<std::string, gl::Program> _programs; ///< each is compiled when it is first needed
    int _shadowPixels;
    std::optional<ShadowMap> _shadows;
    gl::VertexArray _vertexArray;
    gl::Buffer _instanceBuffer;
    gl::Buffer _pictureInstanceBuffer;
    MeshStore _meshes;
    StampPainter _stamps;
    std::vector<GpuMesh*> _meshOfShape;
    std::vector<int> _everyShape;
    std::vector<int> _shapesInView;
    std::vector<std::pair<int, int>> _shapesAndBatches;
    bool _anyClipped = false;
    std::vector<Batch> _batches;
    std::vector<Instance> _instances;
    std::vector<PictureInstance> _pictureInstances;
};

} // namespace pop
