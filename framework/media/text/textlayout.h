// Turning text into placed glyphs. Measuring and drawing both use this, so they always agree.
#pragma once

#include "framework/media/text/font.h"

namespace pop {

/// Its lengths are in lines, so that one layout serves every size.
struct TextLayout {
    struct Glyph {
        const Font* font;
        unsigned index;
        float x; ///< from the left end of its line
        float y; ///< down from the baseline
    };
    struct Line {
        std::vector<Glyph> glyphs;
        float width = 0;
    };

    std::shared_ptr<const Font> font; ///< the one that was asked for, which sets the size
    std::vector<Line> lines = {};
    char32_t missingLetter = 0; ///< one that no font has, if there is any

    float em() const { return 1 / font->lineHeight(); }
    float ascent() const { return font->ascent() * em(); }
};

/// `fontName` is a file in the assets, or is empty for the built-in font. Lines are wrapped at
/// `wrapWidth` lines, if that is above 0. It warns once of a bad font, and once of a missing
/// letter. The result lasts until the next call.
const TextLayout& layOutText(const std::string& text, const std::string& fontName, float wrapWidth);

} // namespace pop
