#include "framework/render/glyphatlas.h"

#include "framework/base/error.h"

#include <algorithm>
#include <array>
#include <utility>

// This copy of the library is private, since Dear ImGui or a game may have another.
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

extern "C" const unsigned char popkitFont[];
extern "C" const int popkitFontSize;

namespace pop {

std::span<const unsigned char> builtInFont() {
    return {popkitFont, static_cast<std::size_t>(popkitFontSize)};
}

static const stbtt_fontinfo* parsedFont() {
    static stbtt_fontinfo font;
    static const bool parsed = stbtt_InitFont(&font, builtInFont().data(), 0);
    if (!parsed)
        throw Error("The built-in font is not a TrueType font. Rebuild with another POPKIT_FONT.");
    return &font;
}

GlyphAtlas::GlyphAtlas() {
    glBindTexture(GL_TEXTURE_2D, _texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, side, side, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
}

float GlyphAtlas::ascent(int linePixels) const {
    int ascent = 0;
    stbtt_GetFontVMetrics(parsedFont(), &ascent, nullptr, nullptr);
    return ascent * stbtt_ScaleForPixelHeight(parsedFont(), linePixels);
}

void GlyphAtlas::clear() {
    _glyphs.clear();
    _shelfX = _shelfY = _shelfHeight = 0;
    _overflowed = false;
}

const GlyphAtlas::Glyph& GlyphAtlas::glyph(char32_t letter, int linePixels) {
    const auto [entry, isNew] = _glyphs.try_emplace({letter, linePixels});
    Glyph& glyph = entry->second;
    if (!isNew) return glyph;

    const int index = stbtt_FindGlyphIndex(parsedFont(), static_cast<int>(letter));
    const float scale = stbtt_ScaleForPixelHeight(parsedFont(), linePixels);
    int advance = 0;
    stbtt_GetGlyphHMetrics(parsedFont(), index, &advance, nullptr);
    glyph.advance = advance * scale;
    std::array<int, 4> box{};
    stbtt_GetGlyphBitmapBox(parsedFont(), index, scale, scale, &box[0], &box[1], &box[2], &box[3]);

    // A blank pixel all round keeps a glyph from picking up its neighbours.
    const int width = box[2] - box[0] + 2;
    const int height = box[3] - box[1] + 2;
    if (_shelfX + width > side) {
        _shelfY += std::exchange(_shelfHeight, 0);
        _shelfX = 0;
    }
    if (_shelfY + height > side) {
        _overflowed = true;
        return glyph;
    }
    std::vector<unsigned char> coverage(static_cast<std::size_t>(width) * height);
    stbtt_MakeGlyphBitmap(parsedFont(), &coverage[width + 1], width - 2, height - 2, width, scale,
                          scale, index);
    glBindTexture(GL_TEXTURE_2D, _texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, _shelfX, _shelfY, width, height, GL_RED, GL_UNSIGNED_BYTE,
                    coverage.data());
    glyph = {_shelfX, _shelfY, width, height, box[0] - 1, box[1] - 1, glyph.advance};
    _shelfX += width;
    _shelfHeight = std::max(_shelfHeight, height);
    return glyph;
}

} // namespace pop
