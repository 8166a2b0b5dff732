// What the F1 page says. It is made from the listeners that are in use, and the live bindings.
#pragma once

#include "framework/document/popdoc.h"
#include "framework/platform/bindings.h"

namespace pop {

struct HintSection {
    std::string title; ///< "Player", "Player 2", "Game" or "View"
    KeyHints hints;
    Controls controls;
};

std::vector<HintSection> hintSections(const CPopDoc& doc);

struct HelpRow {
    std::string section; ///< empty after a section's first row
    std::string keys;
    std::string otherKeys; ///< for a laptop, or from rebinding
    std::string meaning;
};

std::vector<HelpRow> helpRows(const CPopDoc& doc, const Bindings& bindings);

} // namespace pop
