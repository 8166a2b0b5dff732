// What a program knows of having been packed for other people by popkit_pack.
#pragma once

#include "framework/graphics/internal/image.h"

#include <optional>
#include <string>

namespace pop {

struct Packing {
    bool isPacked = false;
    std::string title;      ///< empty leaves it to cGame::title
    bool keepsMenus = true; ///< whether Popkit's own bars and tools show

    static Packing& ofProgram();
    /// For the gallery's window.
    std::string programTitle() const { return title.empty() ? "Popkit" : title; }
    /// For a game's window. A packed program with only one game is simply named for it.
    std::string windowTitle(const std::string& game, bool isOnlyGame) const;
    /// The file assets/icon.png beside a packed program. One that cannot be read gives a warning.
    std::optional<Image> icon() const;
};

/// A source file that popkit_pack generates calls this before main. It returns true.
bool markAsPacked(const char* title, bool keepsMenus);

} // namespace pop
