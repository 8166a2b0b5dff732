#pragma once

#include "framework/media/text/textlayout.h"

namespace pop {

/// Adds the lines of one paragraph to the layout, whose font must be set. A `wrapWidth` of 0 gives
/// one line.
void addParagraph(TextLayout& layout, std::u32string_view text, float wrapWidth);

} // namespace pop
