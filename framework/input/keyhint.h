#pragma once

#include "framework/input/keycodes.h"

#include <string>
#include <vector>

namespace pop {

/// One row of the F1 page. The page shows whichever keys are bound to these codes.
struct KeyHint {
    std::vector<int> keys;
    std::string meaning;
    std::vector<int> modifiers = {}; ///< VK_CONTROL, VK_SHIFT or both
};

/// The rows of one section.
using KeyHints = std::vector<KeyHint>;

/// Left, Right, Up and Down, which the page shows as "Arrows".
inline std::vector<int> arrowKeys() {
    return {VK_LEFT, VK_RIGHT, VK_UP, VK_DOWN};
}

} // namespace pop
