#pragma once

#include "framework/graphics/hud.h"

#include <vector>

namespace pop {

/// A message in the middle of a view: a title screen, or the end of a game. Any part may be empty.
struct Card {
    /// One line of the table.
    struct Row {
        CString key;
        CString meaning;
    };

    CString heading = {};
    CString subheading = {};
    /// The rows of a two-column table, such as keys and what they do.
    std::vector<Row> rows = {};
    /// A last line that pulses, such as "Press Enter".
    CString prompt = {};
    COLORREF accent = palette::cyan;
};

/// Draws a card in the middle of the view. Call it from your game's drawHud.
void drawCard(Hud& hud, const Card& card);

} // namespace pop
