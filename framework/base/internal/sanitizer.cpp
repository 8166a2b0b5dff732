#include "framework/base/internal/sanitizer.h"

// NOLINTBEGIN(bugprone-reserved-identifier)
#ifdef __ELF__
// A weak function's address is null unless the sanitizer's library is in the program.
extern "C" [[gnu::weak]] void __lsan_disable();
extern "C" [[gnu::weak]] void __lsan_enable();
#else
constexpr void (*__lsan_disable)() = nullptr;
constexpr void (*__lsan_enable)() = nullptr;
#endif
// NOLINTEND(bugprone-reserved-identifier)

namespace pop {

bool runsUnderSanitizer() {
    return __lsan_disable != nullptr;
}

LeaksIgnored::LeaksIgnored() {
    if (runsUnderSanitizer()) __lsan_disable();
}

LeaksIgnored::~LeaksIgnored() {
    if (runsUnderSanitizer()) __lsan_enable();
}

} // namespace pop
