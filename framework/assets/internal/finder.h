#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace pop {

/// Follows a name, with either kind of slash, down from a folder. At each step an exact match is
/// preferred to one in another letter case.
std::filesystem::path followIgnoringCase(std::filesystem::path place, std::string name);

/// The path of the file. If there is none, it warns once, with any name that is nearly the same,
/// and lists the places that it tried.
std::optional<std::string> findAsset(const std::string& name);

/// Warns once if playSound would find neither a file nor a stock sound of this name. It needs no
/// sound device, and looks at the disk at most once for each name in a game.
void warnIfSoundIsMissing(const std::string& name);
/// The same for playMusic, which takes only files.
void warnIfMusicIsMissing(const std::string& filename);

} // namespace pop
