// Little-endian numbers and text in a byte string, whatever the machine's own order.
#pragma once

#include "framework/base/error.h"
#include "framework/base/internal/bitcast.h"

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

namespace pop {

template <std::integral Integer> void putBytes(std::string& bytes, Integer value) {
    for (std::size_t index = 0; index < sizeof(Integer); ++index)
        bytes.push_back(static_cast<char>(static_cast<std::uint64_t>(value) >> (8 * index)));
}

inline void putFloat(std::string& bytes, float value) {
    putBytes(bytes, bitCast<std::uint32_t>(value));
}

inline void putText(std::string& bytes, std::string_view text) {
    putBytes(bytes, static_cast<std::uint32_t>(text.size()));
    bytes += text;
}

// Each of these removes what it reads from the front of `bytes`.

inline std::string_view takeSpan(std::string_view& bytes, std::size_t count) {
    if (count > bytes.size()) throw InputError("the data ends too soon");
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return taken;
}

template <std::integral Integer> Integer takeBytes(std::string_view& bytes) {
    const std::string_view taken = takeSpan(bytes, sizeof(Integer));
    std::uint64_t value = 0;
    for (std::size_t index = 0; index < sizeof(Integer); ++index)
        value |= std::uint64_t{static_cast<unsigned char>(taken[index])} << (8 * index);
    return static_cast<Integer>(value);
}

inline float takeFloat(std::string_view& bytes) {
    return bitCast<float>(takeBytes<std::uint32_t>(bytes));
}

inline std::string_view takeText(std::string_view& bytes) {
    return takeSpan(bytes, takeBytes<std::uint32_t>(bytes));
}

} // namespace pop
