// A box on the HUD that the player types into.
#pragma once

#include "framework/base/fieldtypes.h"
#include "framework/game/panelstyle.h"
#include "framework/graphics/hud.h"

namespace pop {

/// A box that the player types text into. Keep one as a field of your game, update it from
/// adjustMenus, and draw it from drawHud:
///
///     pop::TextField _name{"Your name"};
///     if (_asking && _name.update()) _asking = false;
///
/// The box is open in each tick in which you call update. While it is open, the keys that type text
/// reach nothing else in the game, and Enter does not start or restart the game. It can be listed
/// in POP_FIELDS.
class TextField {
public:
    /// Makes an empty text field. `maxLength` is from 1 to 1,000, and counts characters as the
    /// player sees them, not bytes.
    explicit TextField(std::string heading = "", int maxLength = 12, const PanelStyle& style = {});

    /// Reads this tick's input, and returns true if Enter was pressed. Backspace erases a whole
    /// character. On a gamepad, Up and Down change the last letter, Right or A adds one, Left or B
    /// erases one, and Start acts as Enter.
    bool update();
    /// Draws the text field. Call it from cGame::drawHud while the field is open.
    void draw(Hud& hud) const;

    /// The text that has been typed, in UTF-8. Enter does not clear it; use setText for that.
    const std::string& text() const { return _text; }
    /// Replaces the text. Line breaks are left out, and so is anything past the maximum length.
    void setText(const std::string& text);

private:
    friend void visitField(FieldVisitor& visitor, TextField& field);

    std::string _heading;
    int _maxLength;
    PanelStyle _style;
    std::string _text;
    /// The tick of the last update.
    std::int64_t _lastTick = -2;
};

} // namespace pop
