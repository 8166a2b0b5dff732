// What Unicode says about single letters, as far as laying out text needs it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pop {

/// UTF-8 text as code points, split at each "\n". Bytes that are not UTF-8 are taken as Latin-1. A
/// tab becomes a space, and other control characters are left out.
std::vector<std::u32string> paragraphsOf(std::string_view text);

/// A number for its script, such as Latin or Arabic. It is 0 for the digits, punctuation, symbols
/// and accents that all scripts share.
std::uint32_t scriptOf(char32_t letter);
bool isRightToLeftScript(std::uint32_t script);
bool isDigitInAnyScript(char32_t letter);
/// True for an accent or a joiner, which cannot be parted from the letter before it.
bool clingsToPrevious(char32_t letter);
/// Whether a line may end between these two letters.
bool mayBreakBetween(char32_t before, char32_t after);

} // namespace pop
