// Glyphs, each drawn into one texture at the size at which it is shown.
#pragma once

#include "framework/media/text/font.h"
#include "framework/render/globjects.h"

#include <map>
#include <tuple>

namespace pop {

class GlyphAtlas {
public:
    static constexpr int side = 2048;
    static constexpr int largestGlyph = 256; ///< pixels; larger text is stretched from this

    /// In pixels. `left` and `top` are from the pen's place on the baseline.
    struct Glyph {
        int atlasX, atlasY, width, height, left, top;
    };

    GlyphAtlas();
    const Glyph& glyph(const Font& font, unsigned index, float pixelsPerEm);
    GLuint texture() const { return _texture; }

    /// True if some glyph has not fitted, and so is blank, since the last clear.
    bool overflowed() const { return _overflowed; }
    void clear();

private:
    gl::Texture _texture;
    std::map<std::tuple<std::uint64_t, unsigned, float>, Glyph> _glyphs;
    int _shelfX = 0;
    int _shelfY = 0;
    int _shelfHeight = 0;
    bool _overflowed = false;
};

} // namespace pop
