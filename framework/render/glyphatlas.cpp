#include "framework/render/glyphatlas.h"

#include "framework/media/text/glyphpicture.h"

#include <algorithm>
#include <utility>

namespace pop {

GlyphAtlas::GlyphAtlas() {
    glBindTexture(GL_TEXTURE_2D, _texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, side, side, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
}

void GlyphAtlas::clear() {
    _glyphs.clear();
    _shelfX = _shelfY = _shelfHeight = 0;
    _overflowed = false;
}

const GlyphAtlas::Glyph& GlyphAtlas::glyph(const Font& font, unsigned index, float pixelsPerEm) {
    const auto [entry, isNew] = _glyphs.try_emplace({font.id(), index, pixelsPerEm});
    Glyph& glyph = entry->second;
    if (!isNew) return glyph;

    const GlyphPicture picture = drawGlyph(font, index, pixelsPerEm);
    if (picture.width == 0 || std::max(picture.width, picture.height) > side) return glyph;
    if (_shelfX + picture.width > side) {
        _shelfY += std::exchange(_shelfHeight, 0);
        _shelfX = 0;
    }
    if (_shelfY + picture.height > side) {
        _overflowed = true;
        return glyph;
    }
    glBindTexture(GL_TEXTURE_2D, _texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, _shelfX, _shelfY, picture.width, picture.height, GL_RED,
                    GL_UNSIGNED_BYTE, picture.coverage.data());
    glyph = {_shelfX, _shelfY, picture.width, picture.height, picture.left, picture.top};
    _shelfX += picture.width;
    _shelfHeight = std::max(_shelfHeight, picture.height);
    return glyph;
}

} // namespace pop
