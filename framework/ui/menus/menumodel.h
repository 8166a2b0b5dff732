// What the menus offer. The same list is drawn as the menu bar and searched for shortcuts.
#pragma once

#include "framework/session/session.h"
#include "framework/ui/inspector/inspector.h"
#include "framework/ui/menus/filedialog.h"
#include "framework/ui/menus/helppages.h"

#include <SDL.h>

namespace pop {

/// The choices that belong to the window. They change nothing in the game.
struct WindowSettings {
    bool muted = false;
    bool fullscreen = false;
    bool statusBar = true;
    bool quitting = false;
    /// The one to leave this for. An empty name is the gallery.
    std::optional<std::string> nextGame;
    HelpPages help;
    FileDialog fileDialog;
    Inspector inspector;
};

struct MenuItem {
    std::string label;
    std::function<void()> choose;
    SDL_Keycode key = SDLK_UNKNOWN; ///< its shortcut: a function key alone, or a letter with Ctrl
    bool checked = false;
    bool enabled = true;
    bool startsGroup = false;
    std::string submenu = {}; ///< the title of the one that it is in, if any

    std::string shortcutText() const;
};

/// Whether the press is this function key alone, or this letter with Ctrl.
bool isShortcut(const SDL_Keysym& pressed, SDL_Keycode key);

struct Menu {
    std::string title;
    std::vector<MenuItem> items;
};

/// The menus as they stand now. An item that changes the game queues a command, so it is recorded.
std::vector<Menu> menusFor(Session& session, WindowSettings& settings);

} // namespace pop
