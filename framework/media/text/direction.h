// Mixing right-to-left and left-to-right text, by the implicit rules of Unicode's bidirectional
// algorithm. Its invisible embedding and override characters are not followed.
#pragma once

#include <string_view>
#include <vector>

namespace pop {

/// The level of each letter of a paragraph, whose first word sets its direction. An odd level runs
/// right to left. A stretch of a higher level is nested in the text round it.
std::vector<int> directionLevels(std::u32string_view text);

/// Given the levels of a line's runs in reading order, lists their indexes from left to right.
std::vector<std::size_t> leftToRightOrder(const std::vector<int>& levels);

} // namespace pop
