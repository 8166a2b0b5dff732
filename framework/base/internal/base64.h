// Bytes written as text, in the base64 of RFC 4648.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pop {

std::string encodeBase64(std::string_view bytes);

struct DecodedBase64 {
    std::string bytes;
    std::optional<std::size_t> faultAt; ///< the offset of the first character that is not base64
};

/// White space and padding are skipped.
DecodedBase64 decodeBase64(std::string_view text);

} // namespace pop
