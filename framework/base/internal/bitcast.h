#pragma once

namespace pop {

/// As std::bit_cast, which the standard library of Emscripten 3.1 lacks.
template <class To, class From> constexpr To bitCast(const From& from) {
    return __builtin_bit_cast(To, from);
}

} // namespace pop
