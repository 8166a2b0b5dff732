#pragma once

#include "framework/render/canvas.h"
#include "framework/render/glyphatlas.h"
#include "framework/render/meshstore.h"

namespace pop {

/// Draws a view's text, panels and pictures, in order. Only a change of picture takes a new call.
class HudPainter {
public:
    HudPainter();
    void draw(const DrawList& list, Canvas& canvas);
    /// Call it once a frame.
    void forgetUnusedPictures() { _pictures.forgetUnused(); }

private:
    /// In pixels from the canvas's top left.
    struct Quad {
        Rect area;
        Rect source; ///< in the atlas or picture; or a panel's corner radius and softness, then
                     ///< zeros
        Rgba color;
    };
    struct Batch {
        const gl::Texture* picture; ///< null for text and panels
        bool pixelated;
        std::size_t first;
        int count;
    };

    void add(const Quad& quad, const gl::Texture* picture = nullptr, bool pixelated = false);
    void layOut(const DrawList& list, Real pixelsPerUnit);
    void addText(const HudItem& item, Real pixelsPerUnit);
    void addPicture(const HudItem& item, Rect area);
    const gl::Program& pictureProgram();

    gl::Program _program;
    std::optional<gl::Program> _pictureProgram; ///< it is compiled when it is first needed
    gl::VertexArray _vertexArray;
    gl::Buffer _cornerBuffer;
    gl::Buffer _quadBuffer;
    GlyphAtlas _atlas;
    MeshStore _pictures;
    std::vector<Quad> _quads;
    std::vector<Batch> _batches;
};

} // namespace pop
