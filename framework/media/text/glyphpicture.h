#pragma once

#include "framework/media/text/font.h"

namespace pop {

/// How much of each pixel a glyph covers, with the top row first. It has a blank pixel all round.
struct GlyphPicture {
    int width = 0; ///< 0 for a glyph that draws nothing
    int height = 0;
    int left = 0; ///< from the pen's place on the baseline, rightward
    int top = 0;  ///< and downward
    std::vector<unsigned char> coverage = {};
};

/// Glyph 0, which stands for a letter that no font has, is an empty box.
GlyphPicture drawGlyph(const Font& font, unsigned glyph, float pixelsPerEm);

} // namespace pop
