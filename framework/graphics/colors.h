// The book's named colours, and the palette that Popkit's own games share.
#pragma once

#include "framework/base/real.h"
#include "framework/base/windowsnames.h"

inline constexpr COLORREF CN_BLACK = RGB(10, 10, 10);
inline constexpr COLORREF CN_WHITE = RGB(255, 255, 255);
inline constexpr COLORREF CN_BROWN = RGB(140, 100, 60);
inline constexpr COLORREF CN_DARKBROWN = RGB(60, 60, 40);
inline constexpr COLORREF CN_GRAY = RGB(80, 80, 80);
inline constexpr COLORREF CN_LIGHTGRAY = RGB(160, 160, 160);
inline constexpr COLORREF CN_DARKGRAY = RGB(40, 40, 40);
inline constexpr COLORREF CN_RED = RGB(255, 10, 10);
inline constexpr COLORREF CN_LIGHTRED = RGB(255, 200, 200);
inline constexpr COLORREF CN_DARKRED = RGB(128, 10, 10);
inline constexpr COLORREF CN_ORANGE = RGB(255, 128, 128);
inline constexpr COLORREF CN_LIGHTORANGE = RGB(255, 192, 192);
inline constexpr COLORREF CN_DARKORANGE = RGB(128, 64, 64);
inline constexpr COLORREF CN_YELLOW = RGB(255, 255, 10);
inline constexpr COLORREF CN_LIGHTYELLOW = RGB(255, 255, 128);
inline constexpr COLORREF CN_DARKYELLOW = RGB(128, 128, 10);
inline constexpr COLORREF CN_GREEN = RGB(10, 255, 10);
inline constexpr COLORREF CN_LIGHTGREEN = RGB(128, 255, 128);
inline constexpr COLORREF CN_DARKGREEN = RGB(10, 128, 10);
inline constexpr COLORREF CN_BLUE = RGB(10, 10, 255);
inline constexpr COLORREF CN_LIGHTBLUE = RGB(128, 128, 255);
inline constexpr COLORREF CN_DARKBLUE = RGB(10, 10, 128);
inline constexpr COLORREF CN_PURPLE = RGB(255, 10, 255);
inline constexpr COLORREF CN_LIGHTPURPLE = RGB(255, 128, 255);
inline constexpr COLORREF CN_DARKPURPLE = RGB(128, 10, 128);

namespace pop {

/// The colours of Popkit's own games: bright lines on a night sky. Cool colours are for the player,
/// and warm ones for danger.
namespace palette {
inline constexpr COLORREF night = RGB(6, 8, 22);
inline constexpr COLORREF dusk = RGB(18, 22, 52);
inline constexpr COLORREF slate = RGB(140, 152, 196);
inline constexpr COLORREF paper = RGB(234, 240, 255);
inline constexpr COLORREF indigo = RGB(78, 96, 224);
inline constexpr COLORREF cyan = RGB(70, 226, 255);
inline constexpr COLORREF mint = RGB(96, 245, 178);
inline constexpr COLORREF violet = RGB(176, 132, 255);
inline constexpr COLORREF pink = RGB(255, 92, 170);
inline constexpr COLORREF coral = RGB(255, 112, 88);
inline constexpr COLORREF amber = RGB(255, 198, 84);
} // namespace palette

/// The colour that is a fraction, 0..1, of the way from one to another.
constexpr COLORREF mixColors(COLORREF from, COLORREF to, Real fraction) {
    CLAMP(fraction, 0, 1);
    const auto mix = [fraction](int a, int b) { return a + (b - a) * fraction; };
    return RGB(mix(GetRValue(from), GetRValue(to)), mix(GetGValue(from), GetGValue(to)),
               mix(GetBValue(from), GetBValue(to)));
}

} // namespace pop
