#pragma once

#include "framework/graphics/internal/image.h"

#include <string>

namespace pop {

/// Reads any kind of picture that SDL2_image knows. A failure is an InputError.
Image readImage(const std::string& path);

/// The same for a file that is in memory. The name is for errors, and for its extension.
Image decodeImage(std::string_view bytes, const std::string& name);
std::string encodePng(const Image& image);
void writePng(const Image& image, const std::string& path);

} // namespace pop
