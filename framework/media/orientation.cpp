#include "framework/media/orientation.h"

#include "framework/media/exif.h"

#include <algorithm>
#include <array>

namespace pop {

namespace {

/// How to find, for a pixel of the upright image, the stored pixel.
struct Orientation {
    bool swapsAxes;
    bool reversesColumns; ///< of the stored image
    bool reversesRows;
};

/// Exif numbers these from 1.
constexpr std::array<Orientation, 8> orientations = {{{false, false, false},
                                                      {false, true, false},
                                                      {false, true, true},
                                                      {false, false, true},
                                                      {true, false, false},
                                                      {true, false, true},
                                                      {true, true, true},
                                                      {true, true, false}}};

} // namespace

Image upright(Image image, std::string_view fileBytes) {
    const std::size_t number = exifOrientation(fileBytes);
    if (number <= 1 || number > orientations.size()) return image;
    const Orientation& orientation = orientations.at(number - 1);

    Image turned{image.width, image.height, {}};
    if (orientation.swapsAxes) std::swap(turned.width, turned.height);
    turned.rgba.resize(image.rgba.size());
    std::uint8_t* next = turned.rgba.data();
    for (int y = 0; y < turned.height; ++y) {
        for (int x = 0; x < turned.width; ++x) {
            std::ptrdiff_t column = orientation.swapsAxes ? y : x;
            std::ptrdiff_t row = orientation.swapsAxes ? x : y;
            if (orientation.reversesColumns) column = image.width - 1 - column;
            if (orientation.reversesRows) row = image.height - 1 - row;
            next = std::copy_n(image.rgba.data() + 4 * (row * image.width + column), 4, next);
        }
    }
    return turned;
}

} // namespace pop
