// Help for reading what people type.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pop {

/// The lines of a file in UTF-8, or in UTF-16 with a byte-order mark, with any line ending.
/// They come back as UTF-8, with tabs and a word processor's spaces and dashes made plain.
std::vector<std::string> typedLines(std::string_view bytes);

/// The choice that takes the fewest edits to reach from the word, ignoring case.
std::string nearestWord(const std::string& word, const std::vector<std::string>& choices);

} // namespace pop
