// The Windows words that the book's code uses. Each gives way to <windows.h> if that came first.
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
using COLORREF = DWORD;          ///< 0x00BBGGRR
using HCURSOR = struct HICON__*; // NOLINT(bugprone-reserved-identifier)
using LPCTSTR = const char*;

namespace pop {
/// Simulated milliseconds since the run began. It never reads a clock.
DWORD simulatedMilliseconds();
} // namespace pop

/// The book's clock. It is a macro, so that it hides the real one of <windows.h>.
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

/// A place in a view, in pixels from its top left corner.
struct CPoint {
    int x = 0;
    int y = 0;

    constexpr CPoint() = default;
    constexpr CPoint(int px, int py) : x(px), y(py) {} ///< right, and down
    /// Moves it by an offset.
    constexpr CPoint operator+(CPoint other) const { return {x + other.x, y + other.y}; }
    /// The offset from the other to this.
    constexpr CPoint operator-(CPoint other) const { return {x - other.x, y - other.y}; }
    constexpr bool operator==(const CPoint&) const = default; ///< whether it is the same pixel
};
