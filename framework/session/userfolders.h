// Where a player's own files are kept. The folders may not exist yet.
#pragma once

#include <filesystem>
#include <string>

namespace pop {

/// For key bindings: $XDG_CONFIG_HOME/popkit, or else ~/.config/popkit.
std::filesystem::path configFolder();
/// For what can be made again: $XDG_CACHE_HOME/popkit, or else ~/.cache/popkit.
std::filesystem::path cacheFolder();
/// For stored values: $XDG_DATA_HOME/popkit, or else ~/.local/share/popkit.
std::filesystem::path dataFolder();

/// For recent runs: $XDG_STATE_HOME/popkit, or else ~/.local/state/popkit.
std::filesystem::path stateFolder();

/// Of a program's own folder in the last two. Every project from `pop new` builds a program named
/// "game", so the project's name is added, if it has one.
std::string programFolderName(const std::string& program);

} // namespace pop
