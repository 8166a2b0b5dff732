#pragma once

#include "framework/graphics/internal/image.h"

#include <string>

namespace pop {

/// Reads any kind of picture that SDL2_image knows. A failure is an InputError.
Image readImage(const std::string& path);

void writePng(const Image& image, const std::string& path);

} // namespace pop
