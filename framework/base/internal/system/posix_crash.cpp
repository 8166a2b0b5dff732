// Catching a fatal signal, and working out its cause.
#ifndef _WIN32
#include "framework/base/internal/system/signals.h"

#include <algorithm>
#include <csetjmp>
#include <sys/resource.h>

namespace pop::system {

#ifdef __EMSCRIPTEN__ // A page has no signals.

void onCrash(void (*report)(const Crash& crash)) {
    crashReport = report;
}

bool survivesReading(void (*read)()) {
    read();
    return true;
}

#else

namespace {

/// The stack grows down from about `start`. A fault within `reach` bytes of it is an overflow.
struct {
    std::uintptr_t start = 0;
    std::uintptr_t reach = 0;
} stackExtent;

void noteStackExtent() {
    constexpr rlim_t largestStack = 1U << 30U;  // the limit may be infinite
    constexpr rlim_t largestFrame = 64U << 20U; // a large local array jumps far past the end
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    stackExtent.start = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    stackExtent.reach = std::min(limit.rlim_cur, largestStack) + largestFrame;
}

Crash::Cause causeOf(int number, const siginfo_t& info) {
    using Cause = Crash::Cause;
    if (number == SIGFPE && info.si_code == FPE_INTDIV) return Cause::divisionByZero;
    if (number == SIGILL) return Cause::illegalInstruction;
    if (number != SIGSEGV && number != SIGBUS) return Cause::unknown;
    // Only these codes come with an address. A wild pointer may give another, with the address 0.
    if (info.si_code != SEGV_MAPERR && info.si_code != SEGV_ACCERR) return Cause::badPointer;
    const auto address = reinterpret_cast<std::uintptr_t>(info.si_addr);
    if (address < stackExtent.start && stackExtent.start - address < stackExtent.reach)
        return Cause::stackOverflow;
    return causeOfFaultAt(address);
}

void setHandlers(bool on) {
    // Endless recursion leaves no stack to report it on, so the handler has its own.
    static std::array<char, 1 << 18> spareStack;
    stack_t stack{};
    if (on && sigaltstack(nullptr, &stack) == 0 && stack.ss_flags & SS_DISABLE) {
        stack.ss_sp = spareStack.data();
        stack.ss_size = spareStack.size();
        stack.ss_flags = 0;
        sigaltstack(&stack, nullptr);
    }
    if (on) noteStackExtent();

    struct sigaction action {};
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    action.sa_sigaction = [](int number, siginfo_t* info, void* /*context*/) {
        reportSignal(number, causeOf(number, *info));
        // A real fault happens again on return, where a debugger or a sanitizer can see it.
        if (info->si_code <= 0) std::raise(number);
    };
    static std::array<struct sigaction, fatalSignals.size()> former;
    for (std::size_t index = 0; index < former.size(); ++index)
        sigaction(fatalSignals[index].number, on ? &action : &former[index],
                  on ? &former[index] : nullptr);
}

} // namespace

void onCrash(void (*report)(const Crash& crash)) {
    if (!report != !crashReport) setHandlers(report != nullptr);
    crashReport = report;
}

bool survivesReading(void (*read)()) {
    static sigjmp_buf wayOut;
    struct sigaction escape {};
    escape.sa_flags = SA_ONSTACK;
    escape.sa_handler = [](int /*number*/) { siglongjmp(wayOut, 1); };
    struct sigaction former {};
    sigaction(SIGSEGV, &escape, &former);

    // The signal that is being handled is blocked, and a second one would end the program.
    sigset_t faults;
    sigset_t formerlyBlocked;
    sigemptyset(&faults);
    sigaddset(&faults, SIGSEGV);
    sigprocmask(SIG_UNBLOCK, &faults, &formerlyBlocked);

    volatile bool survived = false; // the jump may ruin a variable that is kept in a register
    if (sigsetjmp(wayOut, 0) == 0) {
        read();
        survived = true;
    }
    sigprocmask(SIG_SETMASK, &formerlyBlocked, nullptr);
    sigaction(SIGSEGV, &former, nullptr);
    return survived;
}

#endif

} // namespace pop::system
#endif
