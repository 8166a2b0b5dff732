#pragma once

#include "framework/graphics/colors.h"

namespace pop {

/// Where a Menu, a TextField or a HighScores is drawn, and in what colour, as in
/// `{.accent = CN_RED, .y = 0.7f}`. A panel is moved as far as it must be to stay in view.
struct PanelStyle {
    COLORREF accent = palette::cyan; ///< of the heading, the rim and the highlight
    Real x = 0.5f;                   ///< its centre, as a fraction of the HUD's width
    Real y = 0.5f;    ///< its centre, as a fraction of the HUD's height, from the top
    Real width = 440; ///< in the HUD's units
};

} // namespace pop
