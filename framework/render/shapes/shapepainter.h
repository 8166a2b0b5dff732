// Draws a layer's shapes, with one instanced call for all that share a mesh.
#pragma once

#include "framework/render/canvas.h"
#include "framework/render/meshstore.h"
#include "framework/render/shapes/jointtexture.h"
#include "framework/render/shapes/shadowmap.h"
#include "framework/render/shapes/stamppainter.h"

namespace pop {

class ShapePainter {
public:
    explicit ShapePainter(bool inSoftware) : _inSoftware(inSoftware) {}
    /// Draws what hides all that is behind it.
    void drawSolids(const Layer& layer, Canvas& canvas);
    /// Draws the rest of the same layer.
    void drawTheRest(const Layer& layer, Canvas& canvas);
    /// Call it once a frame.
    void forgetUnusedMeshes() { _meshes.forgetUnused(); }

private:
    /// In the order that they are drawn. A painted layer needs neither `solidPixels`, which are
    /// those of shapes that are partly clear, nor `solidLines`, which outline solid shapes.
    enum class Pass : std::uint8_t {
        casters,
        solidFills,
        solidPixels,
        solidLines,
        clearFills,
        lines
    };
    /// A pixel with this much alpha hides what is behind it.
    static constexpr float solidAlpha = 0.99f;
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
        bool regions = false;    ///< whether it needs the shader's REGIONS
        bool showsBacks = false; ///< whether any triangle that faces away may be seen
        bool lit = false;        ///< whether any of its shapes is
        bool crisp = true;       ///< whether all are pixel art that is enlarged
    };

    static bool isLines(Pass pass) { return pass == Pass::solidLines || pass == Pass::lines; }
    static bool takesPart(const Shape& shape, Pass pass, bool painted);
    /// Whether the mesh's solid pixels are drawn in one pass, and its others in another.
    static bool isSplit(const Mesh& mesh, Pass pass, const Layer& layer);
    static float alphaCutoffOf(const Mesh& mesh, Pass pass);
    const std::vector<int>& clearFillsInOrder(const Layer& layer);
    void setUpProgram(const gl::Program& program, const Layer& layer, Pass pass,
                      const Canvas& canvas) const;
    void setUpBatch(const gl::Program& program, const Batch& batch, Pass pass) const;
    void cull(const Layer& layer, const Canvas& canvas);
    void chooseBatches(const Layer& layer, Pass pass, const std::vector<int>& shapes);
    void fillInstances(const Layer& layer, Pass pass, const Canvas& canvas);
    const gl::Program& programFor(const Layer& layer, Pass pass, const Batch& batch);
    void pointAttributes(const Batch& batch) const;
    void drawBatch(const Layer& layer, Pass pass, const Batch& batch, Canvas& canvas) const;
    void drawPass(const Layer& layer, Pass pass, const std::vector<int>& shapes, Canvas& canvas);

    std::map<std::string, gl::Program> _programs; ///< each is compiled when it is first needed
    bool _inSoftware;
    std::optional<ShadowMap> _shadows; ///< it is made when a layer first has shadows
    gl::VertexArray _vertexArray;
    gl::Buffer _instanceBuffer;
    gl::Buffer _pictureInstanceBuffer;
    gl::Buffer _firstJointBuffer;
    JointTexture _joints;
    MeshStore _meshes;
    StampPainter _stamps;
    std::vector<GpuMesh*> _meshOfShape;
    std::vector<int> _casters; ///< in view or not, since their shadows may be
    std::vector<int> _shapesInView;
    std::vector<int> _sorted;
    std::vector<Real> _depthOfShape;
    std::vector<std::pair<int, int>> _shapesAndBatches;
    bool _anyClipped = false;
    std::vector<Batch> _batches;
    std::vector<Instance> _instances;
    std::vector<PictureInstance> _pictureInstances;
    std::vector<float>
        _firstJoints; ///< for each instance, in a pass where any batch has influences
};

} // namespace pop
