#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace pop {

/// Text that is built without the heap, which a crash may have ruined. What does not fit is lost.
class FixedText {
public:
    template <class... Values> void add(fmt::format_string<Values...> pattern, Values&&... values) {
        const std::size_t room = _letters.size() - _size;
        _size += std::min(room, fmt::format_to_n(_letters.data() + _size, room, pattern,
                                                 std::forward<Values>(values)...)
                                    .size);
    }
    /// It stays inside the array, even if a crashing test has written over the size.
    std::string_view view() const { return {_letters.data(), std::min(_size, _letters.size())}; }

private:
    std::array<char, 4096> _letters{};
    std::size_t _size = 0;
};

} // namespace pop
