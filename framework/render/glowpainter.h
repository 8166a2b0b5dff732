#pragma once

#include "framework/render/canvas.h"

namespace pop {

/// Draws all of a layer's stars and sparks in one call.
class GlowPainter {
public:
    GlowPainter();
    void draw(const Layer& layer, Canvas& canvas);

private:
    gl::Program _program;
    gl::VertexArray _vertexArray;
    gl::Buffer _cornerBuffer;
    gl::Buffer _instanceBuffer;
};

} // namespace pop
