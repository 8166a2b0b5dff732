// Still models, from OBJ and the other files that Assimp reads.
#pragma once

#include "framework/assets/internal/model.h"

namespace pop {

/// `gltf` is for the glTF files that Popkit's own reader leaves: version 1, and Draco.
enum class AssimpFormat : std::uint8_t { obj, gltf, other };

/// A file that cannot be used is an InputError, which gives only the reason.
Model readWithAssimp(const std::string& path, AssimpFormat format);

} // namespace pop
