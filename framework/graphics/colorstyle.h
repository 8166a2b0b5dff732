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

    /// The arguments are as the methods below describe them.
    cColorStyle(BOOL filled = TRUE, BOOL edged = TRUE, COLORREF fillcolor = CN_LIGHTGRAY,
                COLORREF linecolor = CN_BLACK, Real linewidth = 1, Real linewidthweight = 0,
                Real alpha = 1)
        : _filled(filled), _edged(edged), _fillcolor(fillcolor), _linecolor(linecolor),
          _linewidth(linewidth), _linewidthweight(linewidthweight), _alpha(alpha) {}
    explicit cColorStyle(cColorStyle* pcolorstyle) { copy(pcolorstyle); } ///< copies another
    void copy(cColorStyle* pcolorstyle);                 ///< takes all of the other's settings
    cColorStyle* clone() { return pop::cloneOf(*this); } ///< a copy, which the caller owns
    void Serialize(CArchive& ar) override;

    BOOL filled() const { return _filled; }           ///< whether the inside is painted
    BOOL edged() const { return _edged; }             ///< whether the outline is drawn
    COLORREF fillColor() const { return _fillcolor; } ///< of the inside
    COLORREF lineColor() const { return _linecolor; } ///< of the outline
    /// Pixels, in a view that is 600 high. A larger view draws wider lines.
    Real lineWidth() const { return _linewidth; }
    /// If it is not 0, the line's width in 2D is this fraction of the shape's radius.
    Real lineWidthWeight() const { return _linewidthweight; }
    /// From 0, invisible, to 1, solid.
    Real alpha() const { return _alpha; }
    /// How brightly the line shines on what is round it: 0 not at all, 1 like a neon tube.
    Real glow() const { return _glow; }

    void setFilled(BOOL filled) { _filled = filled; } ///< FALSE leaves only the outline
    void setEdged(BOOL edged) { _edged = edged; }     ///< FALSE leaves only the inside
    /// As RGB makes it, or a named colour.
    virtual void setFillColor(COLORREF color) { _fillcolor = color; }
    /// It shows only while it is edged.
    virtual void setLineColor(COLORREF color) { _linecolor = color; }
    void setLineWidth(Real pixels) { _linewidth = pixels; } ///< in a view that is 600 high
    void setLineWidthWeight(Real weight) { _linewidthweight = weight; } ///< 0 goes back to pixels
    void setAlpha(Real alpha) { _alpha = alpha; }                       ///< from 0 to 1
    void setGlow(Real glow) { _glow = glow; }                           ///< from 0 to about 1
    /// Changes what the flags name: MF_COLOR, MF_FILLING and MF_LINEWIDTH.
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

/// The look of Popkit's own games: a dark tint of the colour, inside a shining line of it.
cColorStyle neon(COLORREF color);

} // namespace pop
