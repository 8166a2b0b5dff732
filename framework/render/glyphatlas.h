// The built-in font's letters, each drawn into one texture at the size at which it is shown.
#pragma once

#include "framework/render/globjects.h"

#include <map>
#include <span>

namespace pop {

/// The bytes of the TrueType file that the build embeds.
std::span<const unsigned char> builtInFont();

class GlyphAtlas {
public:
    static constexpr int side = 2048;
    static constexpr int largestGlyph = 256; ///< pixels; larger text is stretched from this

    /// In pixels. `left` and `top` are from the pen's place on the baseline.
    struct Glyph {
        int atlasX, atlasY, width, height, left, top;
        float advance;
    };

    GlyphAtlas();
    const Glyph& glyph(char32_t letter, int linePixels);
    /// From the top of a line to its baseline.
    float ascent(int linePixels) const;
    GLuint texture() const { return _texture; }

    /// True if some glyph has not fitted, and so is blank, since the last clear.
    bool overflowed() const { return _overflowed; }
    void clear();

private:
    gl::Texture _texture;
    std::map<std::pair<char32_t, int>, Glyph> _glyphs;
    int _shelfX = 0;
    int _shelfY = 0;
    int _shelfHeight = 0;
    bool _overflowed = false;
};

} // namespace pop
