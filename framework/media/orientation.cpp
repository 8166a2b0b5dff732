#include "framework/media/orientation.h"

#include <algorithm>
#include <array>
#include <libexif/exif-data.h>
#include <memory>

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

/// It is 0 if the file does not say.
std::size_t exifOrientation(std::string_view bytes) {
    if (!bytes.starts_with("\xFF\xD8")) return 0; // it is not a JPEG file
    const std::unique_ptr<ExifData, void (*)(ExifData*)> data(exif_data_new(), exif_data_unref);
    if (!data) return 0;
    exif_data_unset_option(data.get(), EXIF_DATA_OPTION_FOLLOW_SPECIFICATION); // it would add tags
    exif_data_load_data(data.get(), reinterpret_cast<const unsigned char*>(bytes.data()),
                        static_cast<unsigned>(bytes.size()));
    const ExifEntry* entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    if (!entry || entry->size < exif_format_get_size(entry->format)) return 0;
    const ExifByteOrder order = exif_data_get_byte_order(data.get());
    if (entry->format == EXIF_FORMAT_SHORT) return exif_get_short(entry->data, order);
    return entry->format == EXIF_FORMAT_LONG ? exif_get_long(entry->data, order) : 0;
}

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
