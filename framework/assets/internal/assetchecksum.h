// Telling whether a level, or another asset that decides how a game plays, has been edited.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace pop {

struct Model;

/// The checksum of what readAsset would give now, or nothing if the file cannot be read. The file's
/// encoding and line endings do not count. For a model, it is the checksum below.
std::optional<std::uint64_t> checksumOfAsset(const std::string& name);
/// That of its triangles and named nodes. Its colours do not count.
std::uint64_t checksumOfModel(const Model& model);

} // namespace pop
