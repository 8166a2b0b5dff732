// Before version 13, MinGW's std::filesystem gives out paths in UTF-8, but takes them in with
// mbrtowc, which knows only Latin-1. So for that compiler, the linker sends mbrtowc here.
#if defined(_WIN32) && !defined(__clang__) && __GNUC__ < 13
#include <algorithm>
#include <array>
#include <bit>
#include <utility>
#include <windows.h>

extern "C" std::size_t __wrap_mbrtowc(wchar_t* letter, const char* bytes, std::size_t count,
                                      mbstate_t* /*state*/) {
    // An emoji is two wide letters. The second is given by the next call, for the last byte.
    static thread_local wchar_t secondHalf = 0;
    if (!bytes || count == 0) return 0;
    std::array<wchar_t, 2> halves{std::exchange(secondHalf, 0), 0};
    int length = 1;
    if (!halves[0]) {
        length = std::clamp<std::size_t>(std::countl_one<unsigned char>(*bytes), 1, count);
        MultiByteToWideChar(CP_UTF8, 0, bytes, length, halves.data(), halves.size());
    }
    if (letter) *letter = halves[0];
    secondHalf = halves[1];
    if (!*bytes) return 0;
    return secondHalf ? length - 1 : length;
}
#endif
