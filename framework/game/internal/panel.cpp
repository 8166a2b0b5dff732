#include "framework/game/internal/panel.h"

#include <algorithm>

namespace pop {

namespace {

constexpr Real panelMargin = 24;
constexpr Real panelHeadingHeight = 68;

/// Where a span starts, so that it is centred on a place and yet stays inside the HUD.
Real startOfSpan(Real center, Real length, Real hudLength) {
    constexpr Real gap = 8;
    return std::max(std::min(center - length / 2, hudLength - length - gap), gap);
}

} // namespace

Panel::Panel(const PanelStyle& style, CString heading, Real contentHeight, Real hudWidth,
             Real hudHeight)
    : _accent(style.accent), _heading(std::move(heading)) {
    const Real top = panelMargin + (_heading.IsEmpty() ? 0 : panelHeadingHeight);
    const Real height = top + contentHeight + panelMargin;
    const Real width = std::clamp(style.width, 4 * panelMargin, hudWidth - 16);
    _frame = {startOfSpan(style.x * hudWidth, width, hudWidth),
              startOfSpan(style.y * hudHeight, height, hudHeight), width, height};
    _content = {_frame.x + panelMargin, _frame.y + top, width - 2 * panelMargin, contentHeight};
}

void Panel::draw(Hud& hud) const {
    hud.panel({_frame.x - 1.5f, _frame.y - 1.5f, _frame.width + 3, _frame.height + 3}, _accent,
              0.4f, 17.5f);
    hud.panel(_frame, palette::night, 0.95f, 16);
    if (_heading.IsEmpty()) return;
    const Real top = _frame.y + panelMargin - 4;
    const TextStyle style{48, _accent, Align::center};
    const Real glowWidth = 0.8f * std::min(hud.textWidth(_heading, style), _content.width);
    hud.glow({middle() - glowWidth / 2, top + 18, glowWidth, 16}, _accent, 0.18f, 36);
    drawInRow(hud, _heading, {_content.x, top, _content.width, 52}, style);
}

void Panel::highlight(Hud& hud, const Rect& row) const {
    hud.panel({row.x, row.y + 2, row.width, row.height - 4}, _accent, 0.75f, 10);
    hud.panel({row.x + 1.5f, row.y + 3.5f, row.width - 3, row.height - 7},
              mixColors(palette::night, _accent, 0.2f), 1, 8.5f);
}

TextStyle shrunkToFit(const Hud& hud, const CString& words, TextStyle style, Real room) {
    const Real width = hud.textWidth(words, style);
    if (width > room) style.size *= room / width;
    return style;
}

void drawInRow(Hud& hud, const CString& words, const Rect& row, const TextStyle& style) {
    const TextStyle fitted = shrunkToFit(hud, words, style, row.width);
    hud.text(words, row.x + row.width * static_cast<int>(style.align) / 2,
             row.y + (row.height - fitted.size) / 2, fitted);
}

void drawWithCaret(Hud& hud, const CString& words, const Rect& row, Real size, COLORREF caret) {
    const TextStyle style = shrunkToFit(hud, words, {.size = size}, row.width - 6);
    drawInRow(hud, words, row, style);
    if (GetTickCount() % 1000 >= 650) return;
    hud.panel(
        {row.x + hud.textWidth(words, style) + 2, row.y + (row.height - size) / 2, 2.5f, size},
        caret, 1, 1);
}

void drawTypingHelp(Hud& hud, const CString& advice, const Rect& area) {
    drawInRow(hud, advice, {area.x, area.y + 12, area.width, 24},
              {21, palette::mint, Align::center});
    drawInRow(hud, "On a pad: Up, Down and Right, and then Start",
              {area.x, area.y + 38, area.width, 18}, {16, palette::slate, Align::center});
}

} // namespace pop
