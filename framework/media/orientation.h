// A camera stores a photograph as its sensor saw it, and notes in the Exif data which way is up.
#pragma once

#include "framework/graphics/internal/image.h"

#include <string_view>

namespace pop {

/// Turns and mirrors the image, which was decoded from these bytes, as their Exif data says. An
/// image with no such data, or with data that cannot be read, is returned as it is.
Image upright(Image image, std::string_view fileBytes);

} // namespace pop
