#pragma once

#include <cstdint>
#include <vector>

namespace pop {

/// Red, green, blue and alpha bytes for each pixel, with the top row first.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;
};

} // namespace pop
