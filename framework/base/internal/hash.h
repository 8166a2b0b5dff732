#pragma once

#include "framework/base/internal/bitcast.h"
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace pop {

/// A 64-bit hash of a sequence of values, the same on every machine. It detects accidents, such
/// as a damaged file or a run that went another way; it is no defence against forgery.
class Hash {
public:
    template <class... Values> Hash& add(const Values&... values) {
        (addOne(values), ...);
        return *this;
    }
    std::uint64_t value() const { return _state; }

private:
    // Each step is reversible, so two sequences that differ in one word never hash alike.
    void mix(std::uint64_t word) {
        _state = (_state ^ word) * 0x9E3779B97F4A7C15U;
        _state ^= _state >> 29U;
    }

    template <class Value> void addOne(const Value& value) {
        if constexpr (std::is_same_v<Value, float>) {
            mix(bitCast<std::uint32_t>(value + 0.0f)); // adding 0 turns -0 into 0
        } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            mix(static_cast<std::uint64_t>(value));
        } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
            const std::string_view text = value;
            mix(text.size());
            for (const char letter : text) mix(static_cast<unsigned char>(letter));
        } else {
            add(value.x(), value.y(), value.z());
        }
    }

    std::uint64_t _state = 0x506F706B69742121U;
};

} // namespace pop
