#pragma once

#include "framework/media/text/font.h"

namespace pop {

/// A font for each letter of a paragraph: the game's own, else the built-in one, else one of the
/// machine's. The words of one script share a font if any has them all, so that an accent does not
/// change the look of a single letter. The pointers last as long as `own` does.
std::vector<const Font*> chooseFonts(std::u32string_view text, const Font& own);

} // namespace pop
