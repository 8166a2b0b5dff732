#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace pop {

/// Follows a name, with either kind of slash, down from a folder. At each step an exact match is
/// preferred to one in another letter case.
std::filesystem::path followIgnoringCase(std::filesystem::path place, std::string name);

/// A program with several games, such as `pop`, sets this to give each one assets of its own. It
/// returns the current game's folder, or an empty path.
inline const std::filesystem::path& (*gameFolderFinder)() = nullptr;
/// The current game's own folder, which is usually empty. A cache that looks up a plain name must
/// have this in its key, since two games may use one name for different files.
const std::filesystem::path& gameAssetFolder();

/// The path of the file, if there is one.
std::optional<std::string> pathOfAsset(const std::string& name);
/// The path of a file that nothing can stand in for. If there is none, it throws an InputError that
/// says what findAsset's warning would.
std::string requireAsset(const std::string& name);
/// The path of the file. If there is none, it warns once, with any name that is nearly the same,
/// and lists the places that it tried.
std::optional<std::string> findAsset(const std::string& name);

/// How many times addAssetFolder has been called.
std::size_t addedFolderCount();

/// Warns once if playSound would find neither a file nor a stock sound of this name. It needs no
/// sound device, and looks at the disk at most once for each name in a game.
void warnIfSoundIsMissing(const std::string& name);
/// The same for playMusic, which takes only files.
void warnIfMusicIsMissing(const std::string& filename);

} // namespace pop
