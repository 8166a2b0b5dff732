#pragma once

#include "framework/graphics/colors.h"

namespace pop {

/// Where a Menu, a TextField or a HighScores is drawn, and in what colour, as in
/// `{.accent = CN_RED, .y = 0.7f}`. A panel is moved as far as it must be to stay in view.
struct PanelStyle {
    /// The colour of the heading, the outline and the highlight.
    COLORREF accent = palette::cyan;
    /// The position of the panel's centre, as a fraction of the HUD's width, from the left.
    Real x = 0.5f;
    /// The position of the panel's centre, as a fraction of the HUD's height, from the top.
    Real y = 0.5f;
    /// The panel's width, in HUD units. The HUD is always at least 800 of those wide.
    Real width = 440;
};

} // namespace pop
