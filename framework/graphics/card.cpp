#include "framework/graphics/card.h"

#include "framework/math/functions.h"

#include <algorithm>

void pop::drawCard(Hud& hud, const Card& card) {
    constexpr Real width = 560;
    constexpr Real margin = 34;
    constexpr Real rowHeight = 29;
    constexpr Real subheadingSize = 21;
    constexpr Real promptSize = 24;
    constexpr Real gap = 22;

    // A long heading shrinks to fit. A capital is about 0.62 of a line's height wide.
    const Real headingSize =
        std::min(76.0f, (width - 2 * margin) / (0.62f * std::max(card.heading.GetLength(), 1)));
    const std::string& subheading = card.subheading.str();
    const Real subheadingHeight =
        subheading.empty()
            ? 0
            : subheadingSize * (1 + std::count(subheading.begin(), subheading.end(), '\n'));
    const Real rowsHeight = card.rows.empty() ? 0 : gap + rowHeight * card.rows.size();
    const Real promptHeight = card.prompt.IsEmpty() ? 0 : gap + promptSize;
    const Real height = 2 * margin + headingSize + subheadingHeight + rowsHeight + promptHeight;

    const Real middle = hud.width() / 2;
    const Rect area{middle - width / 2, (hud.height() - height) / 2, width, height};
    hud.panel({area.x - 1.5f, area.y - 1.5f, width + 3, height + 3}, card.accent, 0.4f, 17.5f);
    hud.panel(area, palette::night, 0.93f, 16);

    Real y = area.y + margin - 6;
    hud.glow({middle - 170, y + headingSize * 0.3f, 340, headingSize * 0.4f}, card.accent, 0.2f,
             48);
    hud.text(card.heading, middle, y, {headingSize, card.accent, Align::center});
    y += headingSize + 4;
    hud.text(card.subheading, middle, y, {subheadingSize, palette::slate, Align::center});
    y += subheadingHeight + (card.rows.empty() ? 0 : gap);
    const auto sizeToFit = [&](const CString& cell) {
        constexpr Real usualSize = 21;
        constexpr Real cellWidth = width / 2 - 18;
        return usualSize * cellWidth / std::max(hud.textWidth(cell, {usualSize}), cellWidth);
    };
    for (const Card::Row& row : card.rows) {
        hud.text(row.key, middle - 12, y, {sizeToFit(row.key), palette::amber, Align::right});
        hud.text(row.meaning, middle + 12, y, {sizeToFit(row.meaning), palette::paper});
        y += rowHeight;
    }
    const Real pulse = 0.78f + 0.22f * math::cos(GetTickCount() % 1600 * (2 * pi / 1600));
    hud.text(card.prompt, middle, y + gap, {promptSize, palette::mint, Align::center, pulse});
}
