#pragma once

#include "framework/input/keycodes.h"

#include <string>
#include <vector>

namespace pop {

/// One row of the help page that F1 opens: some keys and what they do, as in
/// `{{VK_SPACE}, "jump"}`. The page shows whichever keys are bound to these codes.
struct KeyHint {
    std::vector<int> keys;
    std::string meaning;
    /// The keys to hold as well: VK_CONTROL, VK_SHIFT or both. By default there are none.
    std::vector<int> modifiers = {};
};

/// The rows of one section of the help page that F1 opens.
using KeyHints = std::vector<KeyHint>;

/// Returns the four arrow keys' codes, for a KeyHint. The F1 help page shows them as "Arrows".
inline std::vector<int> arrowKeys() {
    return {VK_LEFT, VK_RIGHT, VK_UP, VK_DOWN};
}

} // namespace pop
