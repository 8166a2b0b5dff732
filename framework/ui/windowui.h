// All that is drawn round the game, with Dear ImGui: the menu bar, the status bar and the help.
#pragma once

#include "framework/platform/glwindow.h"
#include "framework/ui/menus/menumodel.h"

namespace pop {

class WindowUi {
public:
    /// Of the menu bar, and of the status bar, in the window's units.
    static constexpr int barHeight = 26;

    /// The density is the screen's pixels for each of the window's units.
    WindowUi(const GlWindow& window, Real density);
    ~WindowUi();
    WindowUi(const WindowUi&) = delete;
    WindowUi& operator=(const WindowUi&) = delete;

    /// Returns true if the event was a click or a scroll on a menu, so is not for the game.
    bool handle(const SDL_Event& event);
    bool wantsPointer() const;
    /// True while a number is being typed into the inspector.
    bool wantsText() const;
    /// True while a menu, a page of help or the inspector is showing.
    bool coversGame() const {
        return _menuOpen || settings.help.page() != HelpPages::Page::none ||
               settings.inspector.room().y > 0;
    }
    /// In fullscreen the bars are hidden, and the menus show while the pointer is at the top.
    void draw(Session& session, BindingsFile& bindings, const PicturePlacement& placement);

    WindowSettings settings;

private:
    Real _scale; ///< see GlWindow::scale
    bool _menuOpen = false;
};

} // namespace pop
