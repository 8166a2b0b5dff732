// The fonts that are installed on this machine, for letters that a game's own font lacks.
#pragma once

#include "framework/media/text/font.h"

namespace pop {

/// A font that has every one of the letters, or null. A plain sans serif one is preferred. The font
/// folders are not looked at until this is first called.
std::shared_ptr<const Font> systemFontWith(std::u32string_view letters);

} // namespace pop
