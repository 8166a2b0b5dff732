#include "framework/media/text/letters.h"

#include <algorithm>
#include <bit>
#include <hb.h>

namespace pop {

namespace {

hb_unicode_general_category_t categoryOf(char32_t letter) {
    return hb_unicode_general_category(hb_unicode_funcs_get_default(), letter);
}

/// Chinese and Japanese have no spaces, and a line may end after almost any letter.
bool isWrittenWithoutSpaces(char32_t letter) {
    const std::uint32_t script = scriptOf(letter);
    return script == HB_SCRIPT_HAN || script == HB_SCRIPT_HIRAGANA ||
           script == HB_SCRIPT_KATAKANA ||
           std::u32string_view(U"、。，！？：；」』）").find(letter) != std::u32string_view::npos;
}

} // namespace

std::vector<std::u32string> paragraphsOf(std::string_view text) {
    std::vector<std::u32string> paragraphs(1);
    while (!text.empty()) {
        const auto lead = static_cast<unsigned char>(text.front());
        std::size_t length = std::countl_one(lead);
        const auto continues = [](char byte) { return (byte & 0xC0) == 0x80; };
        const bool wellFormed = length >= 2 && length <= std::min<std::size_t>(4, text.size()) &&
                                std::all_of(text.begin() + 1, text.begin() + length, continues);
        char32_t letter = wellFormed ? lead & 0x7FU >> length : lead;
        if (!wellFormed) length = 1;
        for (const char byte : text.substr(1, length - 1)) letter = letter << 6U | (byte & 0x3FU);
        text.remove_prefix(length);
        if (letter == '\n')
            paragraphs.emplace_back();
        else if (letter == '\t')
            paragraphs.back() += U' ';
        else if (categoryOf(letter) != HB_UNICODE_GENERAL_CATEGORY_CONTROL)
            paragraphs.back() += letter;
    }
    return paragraphs;
}

std::uint32_t scriptOf(char32_t letter) {
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), letter);
    const bool isShared =
        script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN;
    return isShared ? 0U : static_cast<std::uint32_t>(script);
}

bool isRightToLeftScript(std::uint32_t script) {
    return hb_script_get_horizontal_direction(static_cast<hb_script_t>(script)) == HB_DIRECTION_RTL;
}

bool isDigitInAnyScript(char32_t letter) {
    return categoryOf(letter) == HB_UNICODE_GENERAL_CATEGORY_DECIMAL_NUMBER;
}

bool clingsToPrevious(char32_t letter) {
    const hb_unicode_general_category_t category = categoryOf(letter);
    return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_FORMAT;
}

bool mayBreakBetween(char32_t before, char32_t after) {
    constexpr char32_t zeroWidthSpace = 0x200B;
    if (after == ' ' || clingsToPrevious(after)) return false;
    if (before == ' ' || before == zeroWidthSpace) return true;
    if (before == '-') return scriptOf(after) != 0; // but not after a minus sign
    const hb_unicode_general_category_t next = categoryOf(after);
    const bool cannotStartLine = next == HB_UNICODE_GENERAL_CATEGORY_OTHER_PUNCTUATION ||
                                 next == HB_UNICODE_GENERAL_CATEGORY_CLOSE_PUNCTUATION ||
                                 next == HB_UNICODE_GENERAL_CATEGORY_MODIFIER_LETTER;
    return (isWrittenWithoutSpaces(before) || isWrittenWithoutSpaces(after)) && !cannotStartLine &&
           categoryOf(before) != HB_UNICODE_GENERAL_CATEGORY_OPEN_PUNCTUATION;
}

} // namespace pop
