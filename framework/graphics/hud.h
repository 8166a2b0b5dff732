// The flat layer over a view, for scores, bars and messages.
#pragma once

#include "framework/base/cstring.h"
#include "framework/graphics/colors.h"

#include <cstdint>

namespace pop {

class GraphicsAccess;
struct DrawList;

/// Which part of the text is at its x.
enum class Align : std::uint8_t { left, center, right };

/// How text looks, as in `{.size = 32, .color = CN_RED}`.
struct TextStyle {
    Real size = 20; ///< the height of a line
    COLORREF color = palette::paper;
    Align align = Align::left;
    Real alpha = 1;
};

/// From the top left corner, rightward and down.
struct Rect {
    Real x = 0;
    Real y = 0;
    Real width = 0;
    Real height = 0;
};

/// Its units scale with the view, so that it is always at least 800 wide and 600 high. What fits
/// the usual window therefore fits a projector, and a quarter of a split window too.
class Hud {
public:
    Real width() const { return _width; }   ///< at least 800
    Real height() const { return _height; } ///< at least 600
    /// The index of the view that it lies over. On a split screen, that says whose figures to show.
    int viewIndex() const;

    /// `y` is the top of the first line. The text is UTF-8, and "\n" starts another line.
    void text(const CString& words, Real x, Real y, const TextStyle& style = {});
    /// A rectangle with round corners.
    void panel(const Rect& area, COLORREF color, Real alpha = 1, Real cornerRadius = 6);
    /// A blur of colour that fades out over `spread` round the area.
    void glow(const Rect& area, COLORREF color, Real alpha, Real spread);
    /// A gauge that is filled from the left, from 0 to 1.
    void bar(const Rect& area, Real fraction, COLORREF color);

    static Real pixelsPerUnit(CPoint viewSize); ///< in a view of this size

private:
    friend class GraphicsAccess;
    explicit Hud(DrawList& list);

    DrawList& _list;
    Real _width;
    Real _height;
};

} // namespace pop
