#include "framework/math/internal/clibrary.h"

#include "framework/base/internal/activity.h"
#include "framework/base/log.h"
#include "framework/base/object.h"

#include <fmt/format.h>

namespace pop {

namespace {

constexpr unsigned randomKind = 1;
constexpr unsigned mathKind = 2;
/// A kind is dropped at its first call, so that the rest of a tick's calls cost nearly nothing.
thread_local unsigned watchedKinds = 0;

[[maybe_unused]] void noteCall(unsigned kind, const char* function) {
    if ((watchedKinds & kind) == 0) return;
    watchedKinds &= ~kind;
    const char* instead = kind == randomKind ? "cRandomizer::pinstance()" : "pop::math";
    if (!isFirstWarning(instead)) return;
    const std::type_info* owner = activity.method.owner ? activity.method.owner : activity.critter;
    warn(fmt::format("{} calls the C library's {}, whose results differ between Linux, Windows and "
                     "the web. So a replay from one may not verify on another. Use {} instead.",
                     owner ? className(*owner) : "The game", function, instead));
}

} // namespace

CLibraryWatch::CLibraryWatch(bool on)
    : _outerKinds(std::exchange(watchedKinds, on ? randomKind | mathKind : 0)) {}

CLibraryWatch::~CLibraryWatch() {
    watchedKinds = _outerKinds;
}

} // namespace pop

// The linker sends each call of a function to its __wrap_, and gives the C library's own the name
// __real_. The build reads the list below, to tell it which.
#ifndef __APPLE__
// NOLINTBEGIN(bugprone-reserved-identifier)
#define POP_WRAP(Result, name, parameters, arguments, check)                                       \
    extern "C" Result __real_##name parameters;                                                    \
    extern "C" Result __wrap_##name parameters {                                                   \
        check;                                                                                     \
        return __real_##name arguments;                                                            \
    }
#define POP_WATCH_ONE(name)                                                                        \
    POP_WRAP(double, name, (double x), (x), pop::noteCall(pop::mathKind, #name))                   \
    POP_WRAP(float, name##f, (float x), (x), pop::noteCall(pop::mathKind, #name))
#define POP_WATCH_TWO(name, isExact)                                                               \
    POP_WRAP(double, name, (double x, double y), (x, y),                                           \
             if (!(isExact)) pop::noteCall(pop::mathKind, #name))                                  \
    POP_WRAP(float, name##f, (float x, float y), (x, y),                                           \
             if (!(isExact)) pop::noteCall(pop::mathKind, #name))
// A compiler makes one call of the sine and the cosine of an angle.
#define POP_WATCH_PAIR(name)                                                                       \
    POP_WRAP(void, name, (double x, double* s, double* c), (x, s, c),                              \
             pop::noteCall(pop::mathKind, "sin"))                                                  \
    POP_WRAP(void, name##f, (float x, float* s, float* c), (x, s, c),                              \
             pop::noteCall(pop::mathKind, "sin"))

POP_WRAP(int, rand, (), (), pop::noteCall(pop::randomKind, "rand"))
POP_WATCH_ONE(sin)
POP_WATCH_ONE(cos)
POP_WATCH_ONE(tan)
POP_WATCH_ONE(asin)
POP_WATCH_ONE(acos)
POP_WATCH_ONE(atan)
POP_WATCH_ONE(exp)
POP_WATCH_ONE(log)
POP_WATCH_TWO(atan2, false)
POP_WATCH_TWO(pow, y == 2)
POP_WATCH_PAIR(sincos)
// NOLINTEND(bugprone-reserved-identifier)
#endif
