// This is the only file that uses libexif. It is compiled by itself, so that popkit_pack can leave
// it out of a game that has no photographs, along with the duties of libexif's licence.
#include "framework/media/exif.h"

#include <libexif/exif-data.h>
#include <memory>

std::size_t pop::exifOrientation(std::string_view fileBytes) {
    if (!fileBytes.starts_with("\xFF\xD8")) return 0; // it is not a JPEG file
    const std::unique_ptr<ExifData, void (*)(ExifData*)> data(exif_data_new(), exif_data_unref);
    if (!data) return 0;
    exif_data_unset_option(data.get(), EXIF_DATA_OPTION_FOLLOW_SPECIFICATION); // it would add tags
    exif_data_load_data(data.get(), reinterpret_cast<const unsigned char*>(fileBytes.data()),
                        static_cast<unsigned>(fileBytes.size()));
    const ExifEntry* entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    if (!entry || entry->size < exif_format_get_size(entry->format)) return 0;
    const ExifByteOrder order = exif_data_get_byte_order(data.get());
    if (entry->format == EXIF_FORMAT_SHORT) return exif_get_short(entry->data, order);
    return entry->format == EXIF_FORMAT_LONG ? exif_get_long(entry->data, order) : 0;
}
