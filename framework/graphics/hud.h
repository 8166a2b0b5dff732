// The flat layer over a view, for scores, bars and messages.
#pragma once

#include "framework/base/cstring.h"
#include "framework/graphics/colors.h"

#include <cstdint>
#include <string>
#include <string_view>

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
    /// Above 0, lines are broken between words so that none is wider than this.
    Real wrapWidth = 0;
    /// A .ttf or .otf file in the assets folder. If it is empty, Hud::setFont decides.
    std::string_view font = {};
};

/// How a picture looks on the HUD, as in `{.frame = 2, .frameWidth = 16, .frameHeight = 16}`.
struct PictureStyle {
    int frame = 0;            ///< Which frame of a sheet to show, from 0.
    int frameWidth = 0;       ///< In pixels. Leave it at 0 for a whole picture or Aseprite's .json.
    int frameHeight = 0;      ///< In pixels, as frameWidth is.
    bool pixelated = false;   ///< Whether its pixels stay crisp squares when it is enlarged.
    bool flipped = false;     ///< Whether it is mirrored left to right.
    COLORREF tint = CN_WHITE; ///< Its colours are multiplied by this one.
    Real alpha = 1;           ///< From 0, invisible, to 1, solid.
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
    /// How wide `text` would draw the longest line, in the HUD's units. It needs no display.
    /// Letters that the font lacks come from this machine's fonts, so their width may differ on
    /// another.
    Real textWidth(const CString& words, const TextStyle& style = {}) const;
    /// How high `text` would draw all the lines, after any wrapping.
    Real textHeight(const CString& words, const TextStyle& style = {}) const;
    /// Uses a .ttf or .otf file in the assets folder for the rest of this drawHud, cards and menus
    /// included. An empty name goes back to the built-in font.
    void setFont(const std::string& filename) { _font = filename; }
    /// Draws a picture from the assets folder, or one frame of a sheet. If the area's width or
    /// height is 0, the picture keeps its proportions. If both are, each of its pixels is one unit.
    void picture(const std::string& filename, const Rect& area, const PictureStyle& style = {});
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
    std::string fontOf(const TextStyle& style) const;

    DrawList& _list;
    Real _width;
    Real _height;
    std::string _font;
};

} // namespace pop
