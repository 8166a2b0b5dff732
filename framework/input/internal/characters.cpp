#include "framework/input/internal/characters.h"

#include <algorithm>
#include <array>
#include <bit>

namespace pop {

namespace {

struct CodePoint {
    char32_t code;
    std::string_view bytes;
};

/// Takes the first code point off the text. A byte that is not UTF-8 gives the code 0.
CodePoint takeCodePoint(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const std::size_t length = std::countl_one(lead);
    CodePoint point{length == 0 ? lead : 0U, text.substr(0, 1)};
    if (length >= 2 && length <= std::min<std::size_t>(4, text.size())) {
        char32_t code = lead & (0x7FU >> length);
        bool isValid = true;
        for (const unsigned char byte : text.substr(1, length - 1)) {
            isValid = isValid && (byte & 0xC0U) == 0x80;
            code = code << 6U | (byte & 0x3FU);
        }
        constexpr std::array<char32_t, 5> leastByLength = {0, 0, 0x80, 0x800, 0x10000};
        const bool isSurrogate = code >= 0xD800 && code <= 0xDFFF;
        if (isValid && code >= leastByLength[length] && code <= 0x10FFFF && !isSurrogate)
            point = {code, text.substr(0, length)};
    }
    text.remove_prefix(point.bytes.size());
    return point;
}

bool isPrintable(char32_t code) {
    return code >= ' ' && !(code >= 0x7F && code <= 0x9F);
}

constexpr char32_t zeroWidthJoiner = 0x200D;

/// Whether the code point only changes the one before it. The vowel signs of Thai, Arabic and the
/// Indic scripts are left out, since each has a key of its own and is erased on its own.
bool isModifier(char32_t code) {
    constexpr std::array<std::array<char32_t, 2>, 11> ranges = {{
        {0x0300, 0x036F},   // accents
        {0x1160, 0x11FF},   // the vowels and final consonants of a Korean syllable
        {0x1AB0, 0x1AFF},   // more accents
        {0x1DC0, 0x1DFF},   // still more
        {0x200C, 0x200D},   // joiners
        {0x20D0, 0x20FF},   // marks for symbols
        {0x3099, 0x309A},   // the voicing marks of Japanese
        {0xFE00, 0xFE0F},   // variation selectors
        {0x1F3FB, 0x1F3FF}, // skin tones
        {0xE0020, 0xE007F}, // the tags of a regional flag
        {0xE0100, 0xE01EF}, // more variation selectors
    }};
    return std::any_of(ranges.begin(), ranges.end(),
                       [code](const auto& range) { return code >= range[0] && code <= range[1]; });
}

/// Two of these make a country's flag.
bool isFlagLetter(char32_t code) {
    return code >= 0x1F1E6 && code <= 0x1F1FF;
}

} // namespace

std::string printablePart(std::string_view text) {
    std::string printable;
    while (!text.empty())
        if (const CodePoint point = takeCodePoint(text); isPrintable(point.code))
            printable += point.bytes;
    return printable;
}

std::vector<std::string> charactersOf(std::string_view text) {
    constexpr std::size_t mostBytes = 64; // so that endless accents cannot get past a length limit
    std::vector<std::string> characters;
    bool isIncomplete = false;
    bool isHalfAFlag = false;
    while (!text.empty()) {
        const CodePoint point = takeCodePoint(text);
        if (!isPrintable(point.code)) continue;
        const bool endsFlag = isHalfAFlag && isFlagLetter(point.code);
        const bool continues = isIncomplete || endsFlag || isModifier(point.code);
        if (!continues || characters.empty() || characters.back().size() >= mostBytes)
            characters.emplace_back();
        characters.back() += point.bytes;
        isIncomplete = point.code == zeroWidthJoiner;
        isHalfAFlag = isFlagLetter(point.code) && !endsFlag;
    }
    return characters;
}

} // namespace pop
