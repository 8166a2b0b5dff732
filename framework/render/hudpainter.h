#pragma once

#include "framework/render/canvas.h"
#include "framework/render/glyphatlas.h"

namespace pop {

/// Draws a view's text and panels, in order, in one call.
class HudPainter {
public:
    HudPainter();
    void draw(const DrawList& list, Canvas& canvas);

private:
    /// In pixels from the canvas's top left.
    struct Quad {
        Rect area;
        Rect source; ///< in the atlas; or for a panel, its corner radius and softness, then zeros
        Rgba color;
    };

    void layOut(const DrawList& list, Real pixelsPerUnit);
    void addText(const HudItem& item, Real pixelsPerUnit);

    gl::Program _program;
    gl::VertexArray _vertexArray;
    gl::Buffer _cornerBuffer;
    gl::Buffer _quadBuffer;
    GlyphAtlas _atlas;
    std::vector<Quad> _quads;
};

} // namespace pop
