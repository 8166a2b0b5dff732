// The look that Menu, TextField and HighScores share. All lengths are in the HUD's units.
#pragma once

#include "framework/game/panelstyle.h"
#include "framework/graphics/hud.h"

namespace pop {

/// A frame with a heading, and room under that for its contents. Where everything goes depends on
/// no font, so a click means the same on every machine.
class Panel {
public:
    /// With an empty heading, the contents start at the top.
    Panel(const PanelStyle& style, CString heading, Real contentHeight, Real hudWidth,
          Real hudHeight);

    const Rect& content() const { return _content; }
    Real middle() const { return _content.x + _content.width / 2; }
    /// Draws the frame and the heading.
    void draw(Hud& hud) const;
    /// Marks a row as the chosen one.
    void highlight(Hud& hud, const Rect& row) const;

private:
    COLORREF _accent;
    CString _heading;
    Rect _frame;
    Rect _content;
};

/// The style, with its size made smaller if the words would be wider than `room`.
TextStyle shrunkToFit(const Hud& hud, const CString& words, TextStyle style, Real room);

/// Draws one line, shrunk to fit the row, and halfway down it. The style aligns it in the row.
void drawInRow(Hud& hud, const CString& words, const Rect& row, const TextStyle& style);

/// Draws text that is being typed at the left of the row, with a blinking caret after it.
void drawWithCaret(Hud& hud, const CString& words, const Rect& row, Real size, COLORREF caret);

/// The small print that says how to type with the keyboard and with a pad. It is this high.
void drawTypingHelp(Hud& hud, const CString& advice, const Rect& area);
inline constexpr Real typingHelpHeight = 56;

} // namespace pop
