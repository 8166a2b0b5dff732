// What the menus offer. The same list is drawn as the menu bar and searched for shortcuts.
#pragma once

#include "framework/session/session.h"
#include "framework/ui/inspector/inspector.h"
#include "framework/ui/menus/filedialog.h"
#include "framework/ui/menus/helppages.h"
#include "framework/ui/menus/shortcut.h"

#include <SDL.h>

namespace pop {

/// The choices that belong to the window. They change nothing in the game.
struct WindowSettings {
    bool muted = false;
    bool fullscreen = false;
    bool statusBar = true;
    /// False in a packed game, which has no bars, and only the shortcuts that are for players.
    bool hasMenus = true;
    bool quitting = false;
    /// The one to leave this for. An empty name is the gallery.
    std::optional<std::string> nextGame;
    std::optional<std::string> droppedFile; ///< it is waiting to be opened
    HelpPages help;
    FileDialog fileDialog;
    Inspector inspector;

    bool showsBars() const { return hasMenus && !fullscreen; }
    /// Returns true if the event is a dropped file, and then keeps its path.
    bool takeDrop(const SDL_Event& event) {
        if (event.type != SDL_DROPFILE) return false;
        droppedFile = event.drop.file;
        SDL_free(event.drop.file);
        return true;
    }
};

struct MenuItem {
    std::string label;
    std::function<void()> choose;
    SDL_Keycode key = SDLK_UNKNOWN; ///< see Shortcut
    bool checked = false;
    bool enabled = true;
    bool startsGroup = false;
    std::string submenu = {};  ///< the title of the one that it is in, if any
    bool isForPlayers = false; ///< its key works even in a packed game
};

struct BarMenu {
    std::string title;
    std::vector<MenuItem> items;
};

/// The menus as they stand now. An item that changes the game queues a command, so it is recorded.
std::vector<BarMenu> menusFor(Session& session, WindowSettings& settings);

} // namespace pop
