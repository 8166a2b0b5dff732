// Draws a document's views with OpenGL 3.3.
#pragma once

#include "framework/document/popdoc.h"
#include "framework/media/imagefile.h"
#include "framework/render/glowpainter.h"
#include "framework/render/hudpainter.h"
#include "framework/render/shapes/shapepainter.h"

namespace pop {

/// It always draws into a picture of its own, which is then shown or read back. So a window and a
/// screenshot get the same pixels. It needs a current context for all its life.
class Renderer {
public:
    Renderer();

    /// `scale` is the picture's pixels for each of the document's.
    void draw(CPopDoc& doc, Real blend, Real scale = 1);
    /// One list, which fills the picture.
    void draw(const DrawList& list, Real scale = 1);
    CPoint pixels() const { return _pixels; }
    Image readPixels() const;
    /// Copies the picture into the window, with its bottom left corner at this pixel.
    void present(CPoint bottomLeft) const;
    /// Those of the last draw.
    int drawCalls() const { return _drawCalls; }

private:
    void resize(CPoint pixels);
    void beginFrame(CPoint pixels);
    void endFrame();
    void drawView(const DrawList& list, Real scale, std::optional<COLORREF> frame);

    int _samples; ///< 0 on a software renderer, where multisampling would halve the frame rate
    CPoint _pixels;
    gl::Framebuffer _drawTarget;
    gl::Renderbuffer _drawColor;
    gl::Renderbuffer _drawDepth;
    gl::Framebuffer _resolvedTarget;
    gl::Renderbuffer _resolvedColor;
    ShapePainter _shapes;
    ShapePainter _backdrop;
    GlowPainter _glows;
    HudPainter _hud;
    int _drawCalls = 0;
};

} // namespace pop
