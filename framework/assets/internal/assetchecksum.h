// Telling whether a text asset, such as a level, has been edited.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace pop {

/// The checksum of what readAsset would give now, or nothing if the file cannot be read. The file's
/// encoding and line endings do not count.
std::optional<std::uint64_t> checksumOfAsset(const std::string& name);

} // namespace pop
