// The Windows names that the book's code uses. If <windows.h> was included first, its definitions
// are used.
#pragma once

#include <cstdint>

using BOOL = int;
using UINT = unsigned int;
using BYTE = unsigned char;

// On Windows these are the very types of <windows.h>, so that code links with or without that.
#ifdef _WIN32
using DWORD = unsigned long;
#else
using DWORD = std::uint32_t;
#endif
/// A colour, stored as 0x00BBGGRR. Make one with `RGB(red, green, blue)`, each from 0 to 255.
using COLORREF = DWORD;
using HCURSOR = struct HICON__*; // NOLINT(bugprone-reserved-identifier)
using LPCTSTR = const char*;

namespace pop {
/// Simulated milliseconds since the run began. It never reads a clock.
DWORD simulatedMilliseconds();
} // namespace pop

/// Returns the simulated milliseconds since the run began. It is a macro, so that it hides the real
/// clock of <windows.h>.
#define GetTickCount pop::simulatedMilliseconds

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif

#ifndef RGB
#define RGB(r, g, b)                                                                               \
    (static_cast<COLORREF>((static_cast<int>(r) & 255) | (static_cast<int>(g) & 255) << 8 |        \
                           (static_cast<int>(b) & 255) << 16))
#define GetRValue(color) (static_cast<BYTE>((color)&255))
#define GetGValue(color) (static_cast<BYTE>((color) >> 8 & 255))
#define GetBValue(color) (static_cast<BYTE>((color) >> 16 & 255))
#endif

// The bits of `nFlags` in a mouse hook.
#ifndef MK_LBUTTON
#define MK_LBUTTON 0x01
#define MK_RBUTTON 0x02
#define MK_SHIFT 0x04
#define MK_CONTROL 0x08
#define MK_MBUTTON 0x10
#endif

#ifndef _T
#define _T(text) text // NOLINT(bugprone-reserved-identifier)
#endif

#ifndef __min
#define __min(a, b) ((a) < (b) ? (a) : (b)) // NOLINT(bugprone-reserved-identifier)
#define __max(a, b) ((a) > (b) ? (a) : (b)) // NOLINT(bugprone-reserved-identifier)
#endif

/// A position in a view, in pixels from its top left corner.
struct CPoint {
    int x = 0;
    int y = 0;

    constexpr CPoint() = default;
    /// Makes the point that is `px` pixels to the right and `py` pixels down.
    constexpr CPoint(int px, int py) : x(px), y(py) {}
    /// Returns this point moved by the offset `other`.
    constexpr CPoint operator+(CPoint other) const { return {x + other.x, y + other.y}; }
    /// Returns the offset from `other` to this point.
    constexpr CPoint operator-(CPoint other) const { return {x - other.x, y - other.y}; }
    /// Whether the two are the same pixel.
    constexpr bool operator==(const CPoint&) const = default;
};
