#include "framework/render/renderer.h"

#include "framework/base/error.h"
#include "framework/base/internal/sanitizer.h"

#include <algorithm>
#include <fmt/format.h>

namespace pop {

namespace {

int samplesToUse() {
    const std::string name = gl::rendererName();
    for (const char* software : {"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"})
        if (name.find(software) != std::string::npos) return 0;
    return 4;
}

void attach(const gl::Framebuffer& target, GLenum slot, const gl::Renderbuffer& buffer,
            GLenum format, int samples, CPoint pixels) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, pixels.x, pixels.y);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, slot, GL_RENDERBUFFER, buffer);
}

void clearArea(CPoint bottomLeft, CPoint size, const Rgba& color) {
    glScissor(bottomLeft.x, bottomLeft.y, size.x, size.y);
    glClearColor(color.red, color.green, color.blue, 1);
    glDepthMask(GL_TRUE);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

CPoint scaled(CPoint point, Real scale) {
    return {static_cast<int>(std::lround(point.x * scale)),
            static_cast<int>(std::lround(point.y * scale))};
}

} // namespace

Renderer::Renderer() : _samples(samplesToUse()), _shapes(_samples == 0), _backdrop(_samples == 0) {}

void Renderer::resize(CPoint pixels) {
    pixels = {std::max(pixels.x, 1), std::max(pixels.y, 1)};
    if (pixels == _pixels) return;
    _pixels = pixels;
    while (glGetError() != GL_NO_ERROR) {
    } // an older error must not be blamed on the size
    if (_samples > 0)
        attach(_resolvedTarget, GL_COLOR_ATTACHMENT0, _resolvedColor, GL_RGBA8, 0, pixels);
    attach(_drawTarget, GL_COLOR_ATTACHMENT0, _drawColor, GL_RGBA8, _samples, pixels);
    attach(_drawTarget, GL_DEPTH_ATTACHMENT, _drawDepth, GL_DEPTH_COMPONENT24, _samples, pixels);
    if (glGetError() == GL_NO_ERROR &&
        glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE)
        return;
    _pixels = {};
    // Not every driver can multisample, and none can at every size.
    if (std::exchange(_samples, 0) > 0) return resize(pixels);
    throw Error(fmt::format("OpenGL cannot make a picture of {}x{} pixels. Try a smaller --size.",
                            pixels.x, pixels.y));
}

void Renderer::beginFrame(CPoint pixels) {
    resize(pixels);
    glBindFramebuffer(GL_FRAMEBUFFER, _drawTarget);
    glEnable(GL_SCISSOR_TEST);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthFunc(GL_LEQUAL);
    _drawCalls = 0;
}

void Renderer::draw(const DrawList& list, Real scale) {
    beginFrame(scaled(list.size, scale));
    drawView(list, scale, std::nullopt);
    endFrame();
}

void Renderer::draw(CPopDoc& doc, Real blend, Real scale) {
    beginFrame(scaled(doc.size(), scale));
    for (int index = 0; index < doc.viewCount(); ++index) {
        CPopView* view = doc.view(index);
        const COLORREF frame = view == doc.getActiveView() ? palette::cyan : palette::dusk;
        drawView(view->OnDraw(blend), scale,
                 doc.viewCount() > 1 ? std::optional(frame) : std::nullopt);
    }
    endFrame();
}

void Renderer::endFrame() {
    glDisable(GL_SCISSOR_TEST);
    _shapes.forgetUnusedMeshes();
    _backdrop.forgetUnusedMeshes();
    _hud.forgetUnusedPictures();
    if (_samples == 0) return;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, _resolvedTarget);
    glBlitFramebuffer(0, 0, _pixels.x, _pixels.y, 0, 0, _pixels.x, _pixels.y, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
}

void Renderer::drawView(const DrawList& list, Real scale, std::optional<COLORREF> frame) {
    const LeaksIgnored driverMemory;
    const CPoint end = scaled(list.corner + list.size, scale);
    const CPoint size = end - scaled(list.corner, scale);
    if (size.x <= 2 || size.y <= 2) return;
    const CPoint bottomLeft(end.x - size.x, _pixels.y - end.y);
    const CPoint inset = frame ? CPoint(1, 1) : CPoint();
    if (frame) clearArea(bottomLeft, size, Rgba::of(*frame));
    clearArea(bottomLeft + inset, size - inset - inset, list.clearColor);
    glViewport(bottomLeft.x, bottomLeft.y, size.x, size.y);

    Canvas canvas{bottomLeft, size, std::max(size.y / 600.0f, 0.7f * scale)};
    glEnable(GL_DEPTH_TEST);
    _shapes.drawSolids(list.world, canvas);
    // The backdrop goes at the greatest depth, so only what still shows of it is coloured.
    gl::setNearestDepth(1);
    _backdrop.drawSolids(list.backdrop, canvas);
    _backdrop.drawTheRest(list.backdrop, canvas);
    _glows.draw(list.backdrop, canvas);
    gl::setNearestDepth(0);
    _shapes.drawTheRest(list.world, canvas);
    _glows.draw(list.world, canvas);
    glDisable(GL_DEPTH_TEST);
    _hud.draw(list, canvas);
    _drawCalls += canvas.drawCalls;
}

Image Renderer::readPixels() const {
    const std::size_t rowBytes = std::size_t{4} * _pixels.x;
    Image image{_pixels.x, _pixels.y, std::vector<std::uint8_t>(rowBytes * _pixels.y)};
    glBindFramebuffer(GL_READ_FRAMEBUFFER, _samples > 0 ? _resolvedTarget : _drawTarget);
    glReadPixels(0, 0, _pixels.x, _pixels.y, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
    for (int row = 0; row < _pixels.y / 2; ++row) { // OpenGL gives the bottom row first
        std::uint8_t* top = &image.rgba[rowBytes * row];
        std::swap_ranges(top, top + rowBytes, &image.rgba[rowBytes * (_pixels.y - 1 - row)]);
    }
    return image;
}

void Renderer::present(CPoint bottomLeft) const {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    const Rgba surround = Rgba::of(palette::night);
    glClearColor(surround.red, surround.green, surround.blue, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, _samples > 0 ? _resolvedTarget : _drawTarget);
    const CPoint topRight = bottomLeft + _pixels;
    glBlitFramebuffer(0, 0, _pixels.x, _pixels.y, bottomLeft.x, bottomLeft.y, topRight.x,
                      topRight.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

} // namespace pop
