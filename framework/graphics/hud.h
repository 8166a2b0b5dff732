// The heads-up display (HUD): the 2D layer over a view, for scores, bars and messages.
#pragma once

#include "framework/base/cstring.h"
#include "framework/graphics/colors.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace pop {

class GraphicsAccess;
struct DrawList;

/// Whether the x that Hud::text is given is the left edge, the centre or the right edge of the
/// text.
enum class Align : std::uint8_t { left, center, right };

/// How text looks, as in `{.size = 32, .color = CN_RED}`.
struct TextStyle {
    Real size = 20; ///< The height of a line, in HUD units.
    COLORREF color = palette::paper;
    Align align = Align::left;
    Real alpha = 1;
    /// If above 0, lines are wrapped between words so that none is wider than this, in HUD units.
    Real wrapWidth = 0;
    /// A .ttf or .otf file in the assets folder. If it is empty, Hud::setFont decides.
    std::string_view font = {};
};

/// How a picture looks on the HUD, as in `{.frame = 2, .frameWidth = 16, .frameHeight = 16}`.
struct PictureStyle {
    int frame = 0; ///< Which frame of a sheet to show, from 0.
    /// The width of a sheet's frames, in pixels. Leave it at 0 for a whole picture or an Aseprite
    /// .json file.
    int frameWidth = 0;
    /// The height of a sheet's frames, in pixels. Leave it at 0 for a whole picture or an Aseprite
    /// .json file.
    int frameHeight = 0;
    bool pixelated = false;   ///< Whether the pixels stay crisp squares when enlarged.
    bool flipped = false;     ///< Whether the picture is mirrored left to right.
    COLORREF tint = CN_WHITE; ///< The picture's colours are multiplied by this one.
    Real alpha = 1;           ///< The opacity, from 0 (invisible) to 1 (opaque).
};

/// A rectangle on the HUD. (x, y) is its top left corner; x grows rightward, and y downward.
struct Rect {
    Real x = 0;
    Real y = 0;
    Real width = 0;
    Real height = 0;
};

/// The heads-up display: draws text, bars and pictures over a view. Your game's drawHud is given
/// one. (0, 0) is the top left. Its units scale with the view, so that it is always at least 800
/// wide and 600 high. What fits the default window therefore fits a projector, or a quarter of a
/// split window.
class Hud {
public:
    /// The view's width in HUD units. It is at least 800.
    Real width() const { return _width; }
    /// The view's height in HUD units. It is at least 600.
    Real height() const { return _height; }
    /// The index, from 0, of the view that this HUD is over. On a split screen, use it to choose
    /// which player's score to show.
    int viewIndex() const;

    /// Draws text, with the top of its first line at `y`. The text is UTF-8, and "\n" starts a new
    /// line. For example, `hud.text("Level 2", 20, 20, {.size = 32})`.
    void text(const CString& words, Real x, Real y, const TextStyle& style = {});
    /// The width, in HUD units, of the longest line as `text` would draw it. It needs no display.
    /// Letters that the font lacks come from this machine's fonts, so their width may differ on
    /// another machine.
    Real textWidth(const CString& words, const TextStyle& style = {}) const;
    /// The height, in HUD units, of all the lines as `text` would draw them, after any wrapping.
    Real textHeight(const CString& words, const TextStyle& style = {}) const;
    /// Uses a .ttf or .otf file in the assets folder for the rest of this drawHud, cards and menus
    /// included. An empty name goes back to the built-in font.
    void setFont(const std::string& filename) { _font = filename; }
    /// Draws a picture from the assets folder, or one frame of a sheet. If the area's width or
    /// height is 0, the picture keeps its proportions. If both are, each of its pixels is one unit.
    void picture(const std::string& filename, const Rect& area, const PictureStyle& style = {});
    /// Draws a filled rectangle with rounded corners.
    void panel(const Rect& area, COLORREF color, Real alpha = 1, Real cornerRadius = 6);
    /// Draws a blur of colour, which fades out over `spread` HUD units round the area.
    void glow(const Rect& area, COLORREF color, Real alpha, Real spread);
    /// Draws a gauge, such as a health bar. It is filled from the left, by a fraction from 0 to 1.
    void bar(const Rect& area, Real fraction, COLORREF color);

    /// How many pixels make one HUD unit, in a view that is `viewSize` pixels in size.
    static Real pixelsPerUnit(CPoint viewSize);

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
