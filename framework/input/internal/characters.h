// Typed UTF-8 text, as the characters that a player sees.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pop {

/// The text without its control characters, such as a line break, or any bytes that are not UTF-8.
std::string printablePart(std::string_view text);

/// Splits the printable part of the text. An accent stays with its letter, and an emoji or a flag
/// stays whole, even though each of those may be several code points.
std::vector<std::string> charactersOf(std::string_view text);

} // namespace pop
