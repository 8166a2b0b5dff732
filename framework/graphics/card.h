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
    std::vector<Row> rows = {}; ///< a table, such as the controls
    CString prompt = {};        ///< it pulses
    COLORREF accent = palette::cyan;
};

/// Call it from drawHud.
void drawCard(Hud& hud, const Card& card);

} // namespace pop
