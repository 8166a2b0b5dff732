// A list of choices on the HUD, for a title screen or a pause.
#pragma once

#include "framework/base/fieldtypes.h"
#include "framework/game/panelstyle.h"
#include "framework/graphics/hud.h"

namespace pop {

/// Keep one as a field of your game, update it from adjustMenus, and draw it from drawHud:
///
///     pop::Menu _pause{"Paused", {"Resume", "Quit"}};
///     if (gamepaused() && _pause.update() == "Resume") setPaused(FALSE);
///
/// It is open in each tick in which you update it. Meanwhile listeners hear no keys, and Enter does
/// not start or restart the game. POP_FIELDS can list it.
class Menu {
public:
    Menu() = default;
    /// The heading may be empty. A list of over nine items scrolls.
    Menu(std::string heading, std::vector<std::string> items, const PanelStyle& style = {});

    /// Reads this tick's input, and returns the item that was chosen, or "" if none was. Up, Down,
    /// W, S, the wheel, the pointer and a pad select an item. Enter, Space, a click and a pad's A
    /// choose it.
    std::string update();
    void draw(Hud& hud) const; ///< call it from drawHud, while the menu is open

    /// The index of the highlighted item. It goes back to 0 each time that the menu is reopened.
    int selected() const { return _selected; }
    /// Highlights an item. Called just before the menu opens, it says where the menu starts.
    void select(int index);
    const std::vector<std::string>& items() const { return _items; } ///< from the top
    /// Changes an item's words, as from "Music: on" to "Music: off". A bad index is an error.
    void setItem(int index, std::string words);

private:
    friend void visitField(FieldVisitor& visitor, Menu& menu);

    int count() const { return static_cast<int>(_items.size()); }
    void checkIndex(const char* method, int index) const;
    /// Selects the nearest item to the index that there is, and scrolls until it shows.
    void scrollTo(int index);
    /// The item at a pixel of a view of this size, or -1.
    int itemAt(CPoint pixel, CPoint viewSize) const;

    std::string _heading;
    std::vector<std::string> _items;
    PanelStyle _style;
    int _selected = 0;
    int _firstShown = 0;
    bool _isPreselected = false; ///< select was called since the last update
    std::int64_t _lastTick = -2; ///< that of the last update
};

} // namespace pop
