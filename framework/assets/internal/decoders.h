// A seam: framework/media defines these, so that the simulation needs neither SDL nor Assimp. Each
// failure is an InputError that names the file.
#pragma once

#include "framework/assets/internal/model.h"

namespace pop {

/// Reads any kind of picture that SDL2_image knows.
Image readImage(const std::string& path);
/// Reads a glTF 2 file, or any kind of model that Assimp knows.
Model readModel(const std::string& path);

} // namespace pop
