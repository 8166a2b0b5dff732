#include "framework/base/internal/base64.h"

#include <cstdint>

namespace pop {

namespace {
constexpr std::string_view base64Digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
}

std::string encodeBase64(std::string_view bytes) {
    const auto byteAt = [&](std::size_t index) {
        return index < bytes.size() ? static_cast<unsigned char>(bytes[index]) : 0U;
    };
    std::string text;
    for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
        const unsigned twoBytes = byteAt(bit / 8) << 8U | byteAt(bit / 8 + 1);
        text += base64Digits[twoBytes >> (10 - bit % 8) & 63U];
    }
    return text.append((4 - text.size() % 4) % 4, '=');
}

DecodedBase64 decodeBase64(std::string_view text) {
    constexpr std::string_view skipped = "= \t\r\n";
    std::string bytes;
    std::uint32_t bits = 0;
    unsigned bitCount = 0;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        const std::size_t digit = base64Digits.find(text[offset]);
        if (digit == std::string_view::npos) {
            if (skipped.find(text[offset]) != std::string_view::npos) continue;
            return {"", offset};
        }
        bits = bits << 6U | static_cast<std::uint32_t>(digit);
        bitCount += 6;
        if (bitCount >= 8) bytes += static_cast<char>(bits >> (bitCount -= 8));
    }
    return {std::move(bytes), std::nullopt};
}

} // namespace pop
