#pragma once

#include <vector>

namespace pop {

/// A question that was put to the controller, such as keyonplain(VK_LEFT).
struct KeyQuery {
    const char* method;
    int vkcode;
    bool answer;
    unsigned keystate; ///< the bits that decided it

    /// While this is set, the controller adds each question to it.
    static inline std::vector<KeyQuery>* log = nullptr;
};

} // namespace pop
