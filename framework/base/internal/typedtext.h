// Help for reading what people type.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace pop {

/// Converts a file that starts with a UTF-16 byte-order mark, mark and all. Any other is unchanged.
std::string asUtf8(std::string_view bytes);

/// Reads a file in UTF-8, or in UTF-16 with a byte-order mark, with any line ending. `read` is
/// given each line as UTF-8, less its # comment, and with tabs and a word processor's spaces and
/// dashes made plain. Any InputError is given the start "name:line:". If a line starts
/// with `literalWord`, the rest of it is given just as it was typed, comment and all.
void forEachTypedLine(std::string_view bytes, const std::string& name,
                      const std::function<void(const std::string&)>& read,
                      const std::string& literalWord = "");

/// For a message: in quotes, cut short if it is long, and with ? for what cannot be shown.
std::string inQuotes(const std::string& word);

/// The choice that takes the fewest edits to reach from the word, ignoring case.
std::string nearestWord(const std::string& word, const std::vector<std::string>& choices);
/// Whether a slip of the fingers could turn one into the other, ignoring case. A word of up to
/// seven letters may differ by one edit, and a longer one by one in every four letters.
bool isNearWord(const std::string& word, const std::string& choice);

} // namespace pop
