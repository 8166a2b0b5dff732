#include "framework/base/internal/system/callstack.h"

#ifdef POPKIT_BACKTRACE_HEADER
#include "framework/base/internal/system/system.h"

#include POPKIT_BACKTRACE_HEADER

#ifdef __ELF__
// The linker puts these at the two ends of the program's code.
extern "C" const char __executable_start; // NOLINT(bugprone-reserved-identifier)
extern "C" const char etext;
#endif

namespace pop::system {

namespace {

struct {
    void (*visit)(const StackFrame& frame) = nullptr;
    int framesLeft = 0;
    bool endsInProgram = false; ///< a whole stack ends at the program's entry point
} currentWalk;

/// A shared library, such as the C library, may have debug information too.
bool isInProgramFile([[maybe_unused]] std::uintptr_t address) {
#ifdef __ELF__
    return address >= reinterpret_cast<std::uintptr_t>(&__executable_start) &&
           address < reinterpret_cast<std::uintptr_t>(&etext);
#else
    return true;
#endif
}

/// libbacktrace stops when this returns anything but 0.
int visitFrame(void* /*data*/, std::uintptr_t address, const char* file, int line,
               const char* function) {
    const bool isEndMarker = address == 0 || address == UINTPTR_MAX;
    if (!isEndMarker) currentWalk.endsInProgram = isInProgramFile(address);
    if (file && isInProgramFile(address)) currentWalk.visit({file, line, function ? function : ""});
    return --currentWalk.framesLeft > 0 ? 0 : 1;
}

/// The usual error is that there is no debug information, and then no frame is visited.
void ignoreBacktraceError(void* /*data*/, const char* /*message*/, int /*number*/) {}

} // namespace

StackWalk walkCallStack(void (*visit)(const StackFrame& frame)) {
    constexpr int mostFrames = 2'000'000; // a damaged stack may lead round in a circle
    currentWalk = {visit, mostFrames};
    const bool survived = survivesReading([] {
        if (auto* state = backtrace_create_state(nullptr, 0, ignoreBacktraceError, nullptr))
            backtrace_full(state, 0, visitFrame, ignoreBacktraceError, nullptr);
    });
    return survived && currentWalk.endsInProgram ? StackWalk::complete : StackWalk::damaged;
}

} // namespace pop::system

#else

pop::system::StackWalk pop::system::walkCallStack(void (* /*visit*/)(const StackFrame& frame)) {
    return StackWalk::unsupported;
}

#endif
