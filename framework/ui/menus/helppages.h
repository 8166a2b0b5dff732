// The pages of the Help menu.
#pragma once

#include "framework/session/session.h"
#include "framework/ui/menus/keyhelp.h"

namespace pop {

class HelpPages {
public:
    enum class Page : std::uint8_t { none, keys, rebind, about };

    Page page() const { return _page; }
    /// Asking for the page that is showing closes it.
    void toggle(Page page);
    void close() { toggle(_page); }

    /// True while the next key or pad button is to be bound, and so is not for the game.
    bool awaitsControl() const { return _awaitedCode != 0; }
    /// Escape binds nothing.
    void takeControl(Control control, BindingsFile& file);

    /// Call it inside an ImGui frame.
    void draw(Session& session, BindingsFile& file, bool hasMenus);

private:
    void drawKeys(Session& session, const Bindings& bindings, bool hasMenus);
    void drawRebinding(BindingsFile& file);

    Page _page = Page::none;
    int _awaitedCode = 0;
};

} // namespace pop
