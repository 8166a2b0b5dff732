// The one list of the kinds of file that a game's assets folder holds.
#pragma once

#include <cstdint>
#include <filesystem>

namespace pop {

/// `data` is .json and .txt, which may be a sheet, a map, or something else altogether.
enum class AssetKind : std::uint8_t { unknown, picture, model, sound, map, font, data };

/// It goes by the extension, in any letter case.
AssetKind assetKindOf(const std::filesystem::path& file);

inline bool isMediaFile(const std::filesystem::path& file) {
    return assetKindOf(file) != AssetKind::unknown;
}

} // namespace pop
