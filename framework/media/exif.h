#pragma once

#include <cstddef>
#include <string_view>

namespace pop {

/// The orientation in a JPEG file's Exif data, which is from 1 to 8 in a good file. It is 0 if the
/// file does not say.
std::size_t exifOrientation(std::string_view fileBytes);

} // namespace pop
