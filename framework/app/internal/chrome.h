// All that is drawn round the game, with Dear ImGui: the menu bar, the status bar and the help.
#pragma once

#include "framework/app/internal/glwindow.h"
#include "framework/app/internal/menumodel.h"

namespace pop {

class Chrome {
public:
    /// Of the menu bar, and of the status bar, in the window's units.
    static constexpr int barHeight = 26;

    explicit Chrome(const GlWindow& window);
    ~Chrome();
    Chrome(const Chrome&) = delete;
    Chrome& operator=(const Chrome&) = delete;

    /// Returns true if the event was a click or a scroll on a menu, so is not for the game.
    bool handle(const SDL_Event& event);
    bool wantsPointer() const;
    /// True while a number is being typed into the inspector.
    bool wantsText() const;
    /// In fullscreen the bars are hidden, and the menus show while the pointer is at the top.
    void draw(Session& session, WindowSettings& settings, BindingsFile& bindings,
              const Placement& placement);

private:
    bool _menuOpen = false;
};

} // namespace pop
