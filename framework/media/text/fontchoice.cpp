#include "framework/media/text/fontchoice.h"

#include "framework/media/text/letters.h"
#include "framework/media/text/systemfonts.h"

#include <algorithm>
#include <map>

namespace pop {

namespace {

/// Null if none has them all.
const Font* fontWith(std::u32string_view letters, const Font& own) {
    for (const Font* font : {&own, Font::builtIn().get()})
        if (std::all_of(letters.begin(), letters.end(),
                        [&](char32_t each) { return font->has(each); }))
            return font;
    return systemFontWith(letters).get();
}

/// An accent that is typed apart from its letter, as macOS does, must be in that letter's font.
bool isSeparateAccent(char32_t letter) {
    return letter >= 0x300 && letter <= 0x36F;
}

std::map<std::uint32_t, const Font*> fontsByScript(std::u32string_view text, const Font& own) {
    std::map<std::uint32_t, std::u32string> lettersByScript;
    std::uint32_t script = 0;
    for (const char32_t letter : text) {
        if (!isSeparateAccent(letter)) script = scriptOf(letter);
        if (script != 0) lettersByScript[script] += letter;
    }
    std::map<std::uint32_t, const Font*> fonts;
    for (const auto& [each, letters] : lettersByScript) fonts[each] = fontWith(letters, own);
    return fonts;
}

} // namespace

std::vector<const Font*> chooseFonts(std::u32string_view text, const Font& own) {
    std::map<std::uint32_t, const Font*> byScript = fontsByScript(text, own);
    std::vector<const Font*> fonts;
    for (const char32_t letter : text) {
        const Font* previous = fonts.empty() ? &own : fonts.back();
        const Font* font = clingsToPrevious(letter) ? previous : byScript[scriptOf(letter)];
        if (!font && !own.has(letter) && previous->has(letter)) font = previous;
        if (!font) font = fontWith({&letter, 1}, own);
        fonts.push_back(font ? font : &own);
    }
    return fonts;
}

} // namespace pop
