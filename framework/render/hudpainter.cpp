#include "framework/render/hudpainter.h"

#include "framework/media/text/textlayout.h"
#include "framework/render/shaders/hud.h"
#include "framework/render/shaders/picture.h"

#include <algorithm>

namespace pop {

HudPainter::HudPainter() : _program(shaders::hudVertex, shaders::hudFragment) {
    glBindVertexArray(_vertexArray);
    gl::upload(_cornerBuffer, std::vector<float>{0, 0, 1, 0, 0, 1, 1, 1}, GL_STATIC_DRAW);
    gl::pointAttributes(0, {2}, false);
}

void HudPainter::add(const Quad& quad, const gl::Texture* picture, bool pixelated) {
    if (_batches.empty() || _batches.back().picture != picture ||
        _batches.back().pixelated != pixelated)
        _batches.push_back({picture, pixelated, _quads.size(), 0});
    ++_batches.back().count;
    _quads.push_back(quad);
}

void HudPainter::addText(const HudItem& item, Real pixelsPerUnit) {
    // A line is a whole number of pixels high, which keeps letters sharp. Their places along it
    // come from the exact size, so that the text is as wide as Hud::textWidth says.
    const Real exactPixels = item.height * pixelsPerUnit;
    const Real linePixels = std::round(exactPixels);
    if (!(linePixels >= 1) || !std::isfinite(linePixels)) return;
    const TextLayout& layout = layOutText(item.text, item.font, item.width / item.height);
    const Real pixelsPerEm = std::min<Real>(linePixels * layout.em(), GlyphAtlas::largestGlyph);
    const Real stretch = linePixels * layout.em() / pixelsPerEm;

    Real top = item.y * pixelsPerUnit;
    for (const TextLayout::Line& line : layout.lines) {
        const Real baseline = std::round(top + linePixels * layout.ascent());
        const Real left = std::round(item.x * pixelsPerUnit -
                                     exactPixels * line.width * static_cast<int>(item.align) / 2);
        for (const TextLayout::Glyph& placed : line.glyphs) {
            const GlyphAtlas::Glyph& glyph = _atlas.glyph(*placed.font, placed.index, pixelsPerEm);
            if (glyph.width == 0) continue;
            const Rect source{Real(glyph.atlasX), Real(glyph.atlasY), Real(glyph.width),
                              Real(glyph.height)};
            add({{left + exactPixels * placed.x + stretch * glyph.left,
                  baseline + linePixels * placed.y + stretch * glyph.top, stretch * source.width,
                  stretch * source.height},
                 source,
                 item.color});
        }
        top += exactPixels;
    }
}

void HudPainter::addPicture(const HudItem& item, Rect area) {
    if (item.flipped) area = {area.x + area.width, area.y, -area.width, area.height};
    const PictureRegion& region = item.region;
    add({area, {region.x, region.y, region.width, region.height}, item.color},
        _pictures.copyOf(pictureMesh(item.picture, false)).picture.get(), item.pixelated);
}

void HudPainter::layOut(const DrawList& list, Real pixelsPerUnit) {
    _quads.clear();
    _batches.clear();
    const Real scale = pixelsPerUnit;
    for (const HudItem& item : list.hud) {
        const Rect area{scale * item.x, scale * item.y, scale * item.width, scale * item.height};
        if (!item.text.empty())
            addText(item, scale);
        else if (item.picture)
            addPicture(item, area);
        else
            add({area, {scale * item.cornerRadius, scale * item.softness}, item.color});
    }
}

const gl::Program& HudPainter::pictureProgram() {
    if (!_pictureProgram)
        _pictureProgram.emplace(std::string(shaders::safeLevel) + shaders::hudPictureVertex,
                                std::string(shaders::samplePicture) + shaders::hudPictureFragment);
    return *_pictureProgram;
}

void HudPainter::draw(const DrawList& list, Canvas& canvas) {
    const Real pixelsPerUnit = Hud::pixelsPerUnit(canvas.pixels);
    layOut(list, pixelsPerUnit);
    if (_atlas.overflowed()) { // with the sizes of earlier frames, most likely
        _atlas.clear();
        layOut(list, pixelsPerUnit);
    }
    if (_quads.empty()) return;
    glBindVertexArray(_vertexArray);
    gl::upload(_quadBuffer, _quads, GL_STREAM_DRAW);
    for (const Batch& batch : _batches) {
        const gl::Program& program = batch.picture ? pictureProgram() : _program;
        canvas.prepare(program, list.world);
        glUniform1i(program.uniform("pixelated"), batch.pixelated);
        glBindTexture(GL_TEXTURE_2D, batch.picture ? GLuint(*batch.picture) : _atlas.texture());
        gl::pointAttributes(1, {4, 4, 4}, true, batch.first);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, batch.count);
        ++canvas.drawCalls;
    }
}

} // namespace pop
