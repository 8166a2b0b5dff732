// What the two sides of onCrash share.
#pragma once

#include "framework/base/internal/system/system.h"
#include <array>
#include <csignal>

namespace pop::system {

struct FatalSignal {
    int number;
    const char* name;
};

inline constexpr std::array<FatalSignal, 4> fatalSignals = {{{SIGSEGV, "a segmentation fault"},
                                                             {SIGABRT, "an abort"},
                                                             {SIGFPE, "an arithmetic fault"},
                                                             {SIGILL, "an illegal instruction"}}};

inline void (*crashReport)(const char* signalName) = nullptr;

/// Takes the handlers away first, so that a crash in the report ends the program.
inline void reportSignal(int number) {
    const auto report = crashReport;
    onCrash(nullptr);
    for (const FatalSignal& fatal : fatalSignals)
        if (report && fatal.number == number) report(fatal.name);
}

} // namespace pop::system
