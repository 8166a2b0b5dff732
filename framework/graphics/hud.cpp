#include "framework/graphics/hud.h"

#include "framework/graphics/internal/drawlist.h"

#include <algorithm>

namespace pop {

Hud::Hud(DrawList& list)
    : _list(list), _width(list.size.x / pixelsPerUnit(list.size)),
      _height(list.size.y / pixelsPerUnit(list.size)) {}

Real Hud::pixelsPerUnit(CPoint viewSize) {
    return std::min(std::max(viewSize.x, 1) / 800.0f, std::max(viewSize.y, 1) / 600.0f);
}

void Hud::text(const CString& words, Real x, Real y, const TextStyle& style) {
    if (words.IsEmpty()) return;
    _list.hud.push_back({words.str(), x, y, style.wrapWidth, style.size, 0, 0, style.align,
                         Rgba::of(style.color, style.alpha), fontOf(style)});
}

std::string Hud::fontOf(const TextStyle& style) const {
    return style.font.empty() ? _font : std::string(style.font);
}

void Hud::panel(const Rect& area, COLORREF color, Real alpha, Real cornerRadius) {
    const Real roundest = std::min(area.width, area.height) / 2;
    if (roundest <= 0) return;
    _list.hud.push_back({"", area.x, area.y, area.width, area.height,
                         std::min(cornerRadius, roundest), 0, Align::left, Rgba::of(color, alpha)});
}

void Hud::glow(const Rect& area, COLORREF color, Real alpha, Real spread) {
    _list.hud.push_back({"", area.x, area.y, area.width, area.height,
                         std::min(area.width, area.height) / 2, spread, Align::left,
                         Rgba::of(color, alpha)});
}

void Hud::bar(const Rect& area, Real fraction, COLORREF color) {
    panel(area, color, 0.2f);
    panel({area.x, area.y, area.width * std::clamp(fraction, 0.0f, 1.0f), area.height}, color);
}

} // namespace pop

int pop::Hud::viewIndex() const {
    return _list.viewIndex;
}
