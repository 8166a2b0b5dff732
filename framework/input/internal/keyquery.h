#pragma once

#include <typeinfo>
#include <vector>

class cController;

namespace pop {

/// A question that was put to the controller, such as keyonplain(VK_LEFT).
struct KeyQuery {
    const char* method;
    int vkcode;
    bool answer;
    unsigned keystate; ///< the bits that decided it

    /// While this is set, the controller adds each question to it.
    static inline std::vector<KeyQuery>* log = nullptr;

    /// The VK_ codes that the methods of one class have asked about so far, without Ctrl or Shift.
    static std::vector<int> plainKeysAskedBy(const std::type_info& asker,
                                             const cController& controller);
};

} // namespace pop
