#include "framework/base/internal/sanitizer.h"

// NOLINTBEGIN(bugprone-reserved-identifier)
#ifdef __ELF__
// A weak function's address is null unless the sanitizer's library is in the program.
extern "C" [[gnu::weak]] void __lsan_disable();
extern "C" [[gnu::weak]] void __lsan_enable();
extern "C" [[gnu::weak]] int __lsan_do_recoverable_leak_check();

// The leak checkers of g++ 12 and clang 14 guess the extent of a loaded library's thread-local
// block from its address. Now and then the guess is wild, and the check crashes. Graphics drivers
// have such blocks, so the guessing is turned off; the blocks are searched as ordinary memory.
extern "C" const char* __lsan_default_options() {
    return "intercept_tls_get_addr=0";
}
#else
constexpr int (*__lsan_do_recoverable_leak_check)() = nullptr;
constexpr void (*__lsan_disable)() = nullptr;
constexpr void (*__lsan_enable)() = nullptr;
#endif
// NOLINTEND(bugprone-reserved-identifier)

namespace pop {

bool runsUnderSanitizer() {
    return __lsan_disable != nullptr;
}

bool hasLeaked() {
    return runsUnderSanitizer() && __lsan_do_recoverable_leak_check() != 0;
}

LeaksIgnored::LeaksIgnored() {
    if (runsUnderSanitizer()) __lsan_disable();
}

LeaksIgnored::~LeaksIgnored() {
    if (runsUnderSanitizer()) __lsan_enable();
}

} // namespace pop
