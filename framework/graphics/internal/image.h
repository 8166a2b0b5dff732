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

/// A rectangle of a picture, in pixels from its top left. One of no width stands for all of it.
struct PictureRegion {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;
};

} // namespace pop
