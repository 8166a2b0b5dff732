#pragma once

#include "framework/base/managed.h"
#include "framework/graphics/colors.h"

/// How a shape is filled and outlined.
class cColorStyle : public pop::Managed {
    DECLARE_SERIAL(cColorStyle)
public:
    static constexpr Real LW_IGNORELINEWIDTHWEIGHT = 0;
    static constexpr Real LINEWIDTHWEIGHT = 0.05f;

    /// The named colours, as one edition of the book writes them.
    static constexpr COLORREF CN_BLACK = ::CN_BLACK, CN_WHITE = ::CN_WHITE, CN_BROWN = ::CN_BROWN,
                              CN_DARKBROWN = ::CN_DARKBROWN, CN_GRAY = ::CN_GRAY,
                              CN_LIGHTGRAY = ::CN_LIGHTGRAY, CN_DARKGRAY = ::CN_DARKGRAY,
                              CN_RED = ::CN_RED, CN_LIGHTRED = ::CN_LIGHTRED,
                              CN_DARKRED = ::CN_DARKRED, CN_ORANGE = ::CN_ORANGE,
                              CN_LIGHTORANGE = ::CN_LIGHTORANGE, CN_DARKORANGE = ::CN_DARKORANGE,
                              CN_YELLOW = ::CN_YELLOW, CN_LIGHTYELLOW = ::CN_LIGHTYELLOW,
                              CN_DARKYELLOW = ::CN_DARKYELLOW, CN_GREEN = ::CN_GREEN,
                              CN_LIGHTGREEN = ::CN_LIGHTGREEN, CN_DARKGREEN = ::CN_DARKGREEN,
                              CN_BLUE = ::CN_BLUE, CN_LIGHTBLUE = ::CN_LIGHTBLUE,
                              CN_DARKBLUE = ::CN_DARKBLUE, CN_PURPLE = ::CN_PURPLE,
                              CN_LIGHTPURPLE = ::CN_LIGHTPURPLE, CN_DARKPURPLE = ::CN_DARKPURPLE;

    /// Makes a style. `linewidth` is in pixels, unless `linewidthweight` is not 0, which sets the
    /// width as a fraction of the shape's radius. `alpha` is from 0, invisible, to 1, opaque.
    cColorStyle(BOOL filled = TRUE, BOOL edged = TRUE, COLORREF fillcolor = CN_LIGHTGRAY,
                COLORREF linecolor = CN_BLACK, Real linewidth = 1, Real linewidthweight = 0,
                Real alpha = 1)
        : _filled(filled), _edged(edged), _fillcolor(fillcolor), _linecolor(linecolor),
          _linewidth(linewidth), _linewidthweight(linewidthweight), _alpha(alpha) {}
    /// Copies another style. It does not take ownership of that one.
    explicit cColorStyle(cColorStyle* pcolorstyle) { copy(pcolorstyle); }
    /// Copies all of another style's settings into this one.
    void copy(cColorStyle* pcolorstyle);
    /// Returns a new copy, which the caller owns.
    cColorStyle* clone() { return pop::cloneOf(*this); }
    void Serialize(CArchive& ar) override;

    /// Whether the inside of the shape is drawn.
    BOOL filled() const { return _filled; }
    /// Whether the outline of the shape is drawn.
    BOOL edged() const { return _edged; }
    /// The colour of the inside.
    COLORREF fillColor() const { return _fillcolor; }
    /// The colour of the outline.
    COLORREF lineColor() const { return _linecolor; }
    /// The outline's width, in pixels of a view that is 600 pixels high. A larger view draws wider
    /// lines.
    Real lineWidth() const { return _linewidth; }
    /// The outline's width in 2D, as a fraction of the shape's radius. If it is 0, lineWidth() is
    /// used instead.
    Real lineWidthWeight() const { return _linewidthweight; }
    /// The opacity, from 0 (invisible) to 1 (opaque).
    Real alpha() const { return _alpha; }
    /// How brightly the outline glows, from 0 (not at all) to 1 (like a neon tube).
    Real glow() const { return _glow; }

    /// Sets whether the inside is drawn. FALSE leaves only the outline.
    void setFilled(BOOL filled) { _filled = filled; }
    /// Sets whether the outline is drawn. In 3D, a filled shape shows its outline only if it glows.
    void setEdged(BOOL edged) { _edged = edged; }
    /// Sets the colour of the inside, such as CN_RED or `RGB(255, 128, 0)`.
    virtual void setFillColor(COLORREF color) { _fillcolor = color; }
    /// Sets the colour of the outline, which shows only while edged() is TRUE.
    virtual void setLineColor(COLORREF color) { _linecolor = color; }
    /// Sets the outline's width, in pixels of a view that is 600 pixels high. The default is 1.
    void setLineWidth(Real pixels) { _linewidth = pixels; }
    /// Sets the outline's width in 2D as a fraction of the shape's radius. With 0, the default, the
    /// width in pixels is used instead.
    void setLineWidthWeight(Real weight) { _linewidthweight = weight; }
    /// Sets the opacity, from 0 (invisible) to 1 (opaque). The default is 1.
    void setAlpha(Real alpha) { _alpha = alpha; }
    /// Sets how brightly the outline glows, from 0 (the default) to about 1 (like a neon tube).
    void setGlow(Real glow) { _glow = glow; }
    /// Randomly changes the settings that the flags name: MF_COLOR, MF_FILLING and MF_LINEWIDTH.
    /// `strength` is from 0 to 1.
    void mutate(int mutationflags, Real strength);

    static constexpr int MF_COLOR = 32, MF_FILLING = 64, MF_LINEWIDTH = 128;

protected:
    BOOL _filled = TRUE;
    BOOL _edged = TRUE;
    COLORREF _fillcolor = CN_LIGHTGRAY;
    COLORREF _linecolor = CN_BLACK;
    Real _linewidth = 1;
    Real _linewidthweight = 0;
    Real _alpha = 1;
    Real _glow = 0;
};

namespace pop {

/// Returns the style of Popkit's own games: a glowing outline of the colour, filled with a dark
/// shade of it.
cColorStyle neon(COLORREF color);

} // namespace pop
