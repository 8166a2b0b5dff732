// Reading glTF 2.0. Assimp 5.2 loses how a clip is interpolated, among other things, and the
// releases of Assimp differ, whereas a model's triangles must be the same on every platform.
#pragma once

#include "framework/assets/internal/model.h"

#include <optional>

namespace pop::gltf {

/// Reads the bytes of a .gltf or .glb file, which came from `path`. A damaged one is an InputError.
/// It gives nothing for a file that only Assimp can read: glTF 1, or one with Draco compression.
std::optional<Model> read(std::string bytes, const std::string& path);

} // namespace pop::gltf
