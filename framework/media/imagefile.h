#pragma once

#include "framework/assets/internal/decoders.h"

#include <string>

namespace pop {

/// As readImage, for a file that is in memory, but a photograph is not turned upright. The name is
/// for errors, and for its extension.
Image decodeImage(std::string_view bytes, const std::string& name);
std::string encodePng(const Image& image);
void writePng(const Image& image, const std::string& path);

} // namespace pop
