// A box on the HUD that the player types into.
#pragma once

#include "framework/base/fieldtypes.h"
#include "framework/game/panelstyle.h"
#include "framework/graphics/hud.h"

namespace pop {

/// Keep one as a field of your game, update it from adjustMenus, and draw it from drawHud:
///
///     pop::TextField _name{"Your name"};
///     if (_asking && _name.update()) _asking = false;
///
/// It is open in each tick in which you update it. Meanwhile the keys that type reach nothing else
/// in the game, and Enter does not start or restart it. POP_FIELDS can list it.
class TextField {
public:
    /// The limit counts characters as the player sees them, and not bytes. It is from 1 to 1,000.
    explicit TextField(std::string heading = "", int maxLength = 12, const PanelStyle& style = {});

    /// Reads this tick's input, and returns true if Enter was pressed. Backspace erases a whole
    /// character. On a pad, Up and Down change the last letter, Right or A adds one, Left or B
    /// erases one, and Start is Enter.
    bool update();
    void draw(Hud& hud) const; ///< call it from drawHud, while the field is open

    /// In UTF-8. It stays after Enter, until you call setText.
    const std::string& text() const { return _text; }
    /// Replaces the text. Line breaks are left out, and so is anything past the limit.
    void setText(const std::string& text);

private:
    friend void visitField(FieldVisitor& visitor, TextField& field);

    std::string _heading;
    int _maxLength;
    PanelStyle _style;
    std::string _text;
    std::int64_t _lastTick = -2; ///< that of the last update
};

} // namespace pop
