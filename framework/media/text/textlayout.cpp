#include "framework/media/text/textlayout.h"

#include "framework/assets/internal/assetcache.h"
#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/limits.h"
#include "framework/base/internal/typedtext.h"
#include "framework/base/log.h"
#include "framework/graphics/hud.h"
#include "framework/media/text/letters.h"
#include "framework/media/text/paragraph.h"

#include <algorithm>
#include <fmt/format.h>
#include <map>
#include <tuple>

namespace pop {

namespace {

std::shared_ptr<const Font> fontNamed(const std::string& name) {
    if (name.empty()) return Font::builtIn();
    try {
        const auto read = [](const std::string& path) {
            return Font::fromBytes(readFile(path, limits::fontMegabytes), path);
        };
        if (std::shared_ptr<const Font> font = cachedAsset<Font>("font", name, read)) return font;
    } catch (const InputError& error) {
        warnOnce("asset " + name, fmt::format("{}. The built-in font stands in.", error.what()));
    }
    return Font::builtIn();
}

void warnOfMissingLetter(char32_t letter, const std::string& text) {
    if (!isFirstWarning("missing letter")) return;
    warn(fmt::format(
        "No font on this machine has the character U+{:04X}, in {}, so a box stands in. "
        "Put a font that has it in the assets folder, and call hud.setFont with its name.",
        static_cast<std::uint32_t>(letter), inQuotes(text)));
}

} // namespace

const TextLayout& layOutText(const std::string& text, const std::string& fontName,
                             float wrapWidth) {
    // Most of a HUD is the same from frame to frame, but a clock makes new text without end.
    constexpr std::size_t mostKept = 1024;
    static std::map<std::tuple<std::uint64_t, float, std::string>, TextLayout> recent;
    if (recent.size() >= mostKept) recent.clear();

    if (!(wrapWidth > 0)) wrapWidth = 0;
    const std::shared_ptr<const Font> font = fontNamed(fontName);
    TextLayout& layout = recent[{font->id(), wrapWidth, text}];
    if (!layout.font) {
        layout.font = font;
        for (const std::u32string& paragraph : paragraphsOf(text))
            addParagraph(layout, paragraph, wrapWidth);
    }
    if (layout.missingLetter != 0) warnOfMissingLetter(layout.missingLetter, text);
    return layout;
}

// Seams: the HUD is declared in a folder that cannot read a font.

Real Hud::textWidth(const CString& words, const TextStyle& style) const {
    Real widest = 0;
    for (const TextLayout::Line& line :
         layOutText(words.str(), fontOf(style), style.wrapWidth / style.size).lines)
        widest = std::max(widest, line.width);
    return widest * style.size;
}

Real Hud::textHeight(const CString& words, const TextStyle& style) const {
    if (words.IsEmpty()) return 0;
    return style.size *
           layOutText(words.str(), fontOf(style), style.wrapWidth / style.size).lines.size();
}

} // namespace pop
