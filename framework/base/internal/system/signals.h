// Signals, as far as standard C has them, and so as both POSIX and Windows do.
#pragma once

#include "framework/base/internal/system/system.h"
#include <array>
#include <atomic>
#include <csignal>

namespace pop::system {

struct FatalSignal {
    int number;
    const char* name;
};

inline constexpr std::array fatalSignals = {
#ifdef SIGBUS
    FatalSignal{SIGBUS, "a bus error"},
#endif
    FatalSignal{SIGSEGV, "a segmentation fault"}, FatalSignal{SIGABRT, "an abort"},
    FatalSignal{SIGFPE, "an arithmetic fault"}, FatalSignal{SIGILL, "an illegal instruction"}};

inline void (*crashReport)(const Crash& crash) = nullptr;

/// A field of a null object is at a small address, and no system puts anything that low.
inline Crash::Cause causeOfFaultAt(std::uintptr_t address) {
    constexpr std::uintptr_t lowestRealAddress = 1U << 16U;
    return address < lowestRealAddress ? Crash::Cause::nullPointer : Crash::Cause::badPointer;
}

/// Takes the handlers away first, so that a crash in the report ends the program.
inline void reportSignal(int number, Crash::Cause cause) {
    const auto report = crashReport;
    onCrash(nullptr);
    for (const FatalSignal& fatal : fatalSignals)
        if (report && fatal.number == number) report({fatal.name, cause});
}

/// A write that passes `ulimit -f` then fails like any other, and does not end the program.
inline void surviveFileSizeLimit() {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

/// The signal that has asked the program to stop, such as Ctrl+C's; otherwise 0.
inline std::atomic<int> stopRequest = 0;

/// While it is on, Ctrl+C and SIGTERM only set stopRequest. One that is ignored, or that the
/// program handles itself, is left as it is.
inline void catchStopRequests(bool on) {
    static constexpr auto* note = +[](int number) { stopRequest = number; };
    const auto wanted = on ? note : SIG_DFL;
    for (const int number : {SIGINT, SIGTERM})
        if (const auto former = std::signal(number, wanted); former != (on ? SIG_DFL : note))
            std::signal(number, former);
}

/// Ends the program as the request would have done, had it not been caught.
inline void obeyStopRequest() {
    catchStopRequests(false);
    if (const int number = stopRequest.exchange(0)) std::raise(number);
}

} // namespace pop::system
