#include "framework/render/hudpainter.h"

#include <algorithm>
#include <bit>

namespace pop {

namespace {

constexpr const char* hudVertex = R"(
layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 area;
layout(location = 2) in vec4 source;
layout(location = 3) in vec4 color;
uniform vec2 pixels;
uniform sampler2D atlas;
out vec2 spot;       // in the atlas, or for a panel, in pixels from its middle
flat out vec4 panel; // half its size, its corner radius and its softness; or zeros
flat out vec4 ink;

void main() {
    bool isPanel = source.z == 0.0;
    float margin = isPanel ? source.y + 1.0 : 0.0;
    vec2 offset = corner * (area.zw + 2.0 * margin) - margin;
    spot = isPanel ? offset - area.zw / 2.0
                   : (source.xy + corner * source.zw) / vec2(textureSize(atlas, 0));
    panel = isPanel ? vec4(area.zw / 2.0, source.x, source.y + 0.5) : vec4(0);
    ink = vec4(color.rgb, 1) * color.a;
    gl_Position = vec4((area.xy + offset) / pixels * vec2(2, -2) + vec2(-1, 1), 0, 1);
}
)";

constexpr const char* hudFragment = R"(
in vec2 spot;
flat in vec4 panel;
flat in vec4 ink;
uniform sampler2D atlas;
out vec4 fragment;

void main() {
    vec2 beyond = abs(spot) - panel.xy + panel.z;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - panel.z;
    float cover = panel.w > 0.0 ? 1.0 - smoothstep(-panel.w, panel.w, outside)
                                : textureLod(atlas, spot, 0.0).r;
    fragment = ink * cover;
}
)";

/// The lines of UTF-8 text, as code points. Bytes that are not UTF-8 are taken as Latin-1.
std::vector<std::u32string> linesOf(std::string_view text) {
    std::vector<std::u32string> lines(1);
    while (!text.empty()) {
        const auto lead = static_cast<unsigned char>(text.front());
        std::size_t length = std::countl_one(lead);
        const auto continues = [](char byte) { return (byte & 0xC0) == 0x80; };
        const bool wellFormed = length >= 2 && length <= std::min<std::size_t>(4, text.size()) &&
                                std::all_of(text.begin() + 1, text.begin() + length, continues);
        char32_t letter = wellFormed ? lead & 0x7FU >> length : lead;
        if (!wellFormed) length = 1;
        for (const char byte : text.substr(1, length - 1)) letter = letter << 6U | (byte & 0x3FU);
        text.remove_prefix(length);
        if (letter == '\n')
            lines.emplace_back();
        else if (letter != '\r')
            lines.back() += letter == '\t' ? U' ' : letter;
    }
    return lines;
}

} // namespace

HudPainter::HudPainter() : _program(hudVertex, hudFragment) {
    glBindVertexArray(_vertexArray);
    gl::upload(_cornerBuffer, std::vector<float>{0, 0, 1, 0, 0, 1, 1, 1}, GL_STATIC_DRAW);
    gl::pointAttributes(0, {2}, false);
    glBindBuffer(GL_ARRAY_BUFFER, _quadBuffer);
    gl::pointAttributes(1, {4, 4, 4}, true);
}

void HudPainter::addText(const HudItem& item, Real pixelsPerUnit) {
    const Real wantedPixels = std::round(item.height * pixelsPerUnit);
    if (!(wantedPixels >= 1)) return;
    const int linePixels = static_cast<int>(std::min<Real>(wantedPixels, GlyphAtlas::largestGlyph));
    const Real stretch = wantedPixels / linePixels;
    Real baseline = std::round(item.y * pixelsPerUnit + stretch * _atlas.ascent(linePixels));
    for (const std::u32string& line : linesOf(item.text)) {
        Real width = 0;
        for (const char32_t letter : line)
            width += stretch * _atlas.glyph(letter, linePixels).advance;
        Real pen = std::round(item.x * pixelsPerUnit - width * static_cast<int>(item.align) / 2);
        for (const char32_t letter : line) {
            const GlyphAtlas::Glyph& glyph = _atlas.glyph(letter, linePixels);
            const Rect source{Real(glyph.atlasX), Real(glyph.atlasY), Real(glyph.width),
                              Real(glyph.height)};
            if (glyph.width > 0)
                _quads.push_back({{pen + stretch * glyph.left, baseline + stretch * glyph.top,
                                   stretch * source.width, stretch * source.height},
                                  source,
                                  item.color});
            pen += stretch * glyph.advance;
        }
        baseline += wantedPixels;
    }
}

void HudPainter::layOut(const DrawList& list, Real pixelsPerUnit) {
    _quads.clear();
    const Real scale = pixelsPerUnit;
    for (const HudItem& item : list.hud) {
        if (item.text.empty())
            _quads.push_back(
                {{scale * item.x, scale * item.y, scale * item.width, scale * item.height},
                 {scale * item.cornerRadius, scale * item.softness},
                 item.color});
        else
            addText(item, scale);
    }
}

void HudPainter::draw(const DrawList& list, Canvas& canvas) {
    const Real pixelsPerUnit = Hud::pixelsPerUnit(canvas.pixels);
    layOut(list, pixelsPerUnit);
    if (_atlas.overflowed()) { // with the sizes of earlier frames, most likely
        _atlas.clear();
        layOut(list, pixelsPerUnit);
    }
    if (_quads.empty()) return;
    canvas.prepare(_program, list.world);
    glBindTexture(GL_TEXTURE_2D, _atlas.texture());
    glBindVertexArray(_vertexArray);
    gl::upload(_quadBuffer, _quads, GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(_quads.size()));
    ++canvas.drawCalls;
}

} // namespace pop
