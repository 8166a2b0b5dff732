// A list of choices on the HUD, for a title screen or a pause.
#pragma once

#include "framework/base/fieldtypes.h"
#include "framework/game/panelstyle.h"
#include "framework/graphics/hud.h"

namespace pop {

/// A list of choices, for a title screen or a pause. Keep one as a field of your game, update it
/// from adjustMenus, and draw it from drawHud:
///
///     pop::Menu _pause{"Paused", {"Resume", "Quit"}};
///     if (gamepaused() && _pause.update() == "Resume") setPaused(FALSE);
///
/// The menu is open in each tick in which you call update. While it is open, listeners get no keys,
/// and Enter does not start or restart the game. It can be listed in POP_FIELDS.
class Menu {
public:
    Menu() = default;
    /// Makes a menu of these items. The heading may be empty. A menu of more than nine items
    /// scrolls.
    Menu(std::string heading, std::vector<std::string> items, const PanelStyle& style = {});

    /// Reads this tick's input, and returns the text of the item that was chosen, or "" if none
    /// was. Up, Down, W, S, the mouse wheel, the pointer and a gamepad move the highlight. Enter,
    /// Space, a click and a gamepad's A button choose the item.
    std::string update();
    /// Draws the menu. Call it from cGame::drawHud while the menu is open.
    void draw(Hud& hud) const;

    /// The index of the highlighted item. It goes back to 0 each time that the menu is reopened.
    int selected() const { return _selected; }
    /// Highlights the item at this index. Call it just before the menu opens to choose where the
    /// highlight starts.
    void select(int index);
    /// The text of each item, from top to bottom.
    const std::vector<std::string>& items() const { return _items; }
    /// Changes an item's text, as from "Music: on" to "Music: off". An index that is out of range
    /// is an error.
    void setItem(int index, std::string words);

private:
    friend void visitField(FieldVisitor& visitor, Menu& menu);

    int count() const { return static_cast<int>(_items.size()); }
    void checkIndex(const char* method, int index) const;
    /// Selects the item at the index, clamped to the list, and scrolls until it shows.
    void scrollTo(int index);
    /// The item at a pixel of a view of this size, or -1.
    int itemAt(CPoint pixel, CPoint viewSize) const;

    std::string _heading;
    std::vector<std::string> _items;
    PanelStyle _style;
    int _selected = 0;
    int _firstShown = 0;
    bool _isPreselected = false; ///< select was called since the last update
    /// The tick of the last update.
    std::int64_t _lastTick = -2;
};

} // namespace pop
