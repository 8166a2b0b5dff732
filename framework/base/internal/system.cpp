#include "framework/base/internal/system.h"

#include <array>
#include <cerrno>
#include <csignal>

#ifdef _WIN32
#include <io.h>
#else
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace pop::system {

namespace {

struct FatalSignal {
    int number;
    const char* name;
};
constexpr std::array<FatalSignal, 4> fatalSignals = {{{SIGSEGV, "a segmentation fault"},
                                                      {SIGABRT, "an abort"},
                                                      {SIGFPE, "an arithmetic fault"},
                                                      {SIGILL, "an illegal instruction"}}};
void (*crashReport)(const char*) = nullptr;

void reportSignal(int number) {
    const auto report = crashReport;
    onCrash(nullptr);
    for (const FatalSignal& fatal : fatalSignals)
        if (report && fatal.number == number) report(fatal.name);
}

#ifdef _WIN32
void setHandlers(bool on) {
    const auto handler = [](int number) {
        reportSignal(number);
        std::raise(number);
    };
    for (const FatalSignal& fatal : fatalSignals)
        std::signal(fatal.number, on ? +handler : SIG_DFL);
}
#else
void setHandlers(bool on) {
    // Endless recursion leaves no stack to report it on, so the handler has its own.
    static std::array<char, 1 << 16> spareStack;
    stack_t stack{};
    if (on && sigaltstack(nullptr, &stack) == 0 && stack.ss_flags & SS_DISABLE) {
        stack.ss_sp = spareStack.data();
        stack.ss_size = spareStack.size();
        stack.ss_flags = 0;
        sigaltstack(&stack, nullptr);
    }

    struct sigaction action {};
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    action.sa_sigaction = [](int number, siginfo_t* info, void* /*context*/) {
        reportSignal(number);
        // A real fault happens again on return, where a debugger or a sanitizer can see it.
        if (info->si_code <= 0) std::raise(number);
    };
    static std::array<struct sigaction, fatalSignals.size()> former;
    for (std::size_t index = 0; index < former.size(); ++index)
        sigaction(fatalSignals[index].number, on ? &action : &former[index],
                  on ? &former[index] : nullptr);
}
#endif

} // namespace

void onCrash(void (*report)(const char* signalName)) {
    if (!report != !crashReport) setHandlers(report != nullptr);
    crashReport = report;
}

void writeStandardError(std::string_view text) {
    [[maybe_unused]] const auto written = write(2, text.data(), text.size());
}

std::string readStandardInput() {
    std::array<char, 65536> buffer{};
    while (true) {
        const auto count = read(0, buffer.data(), buffer.size());
        if (count >= 0) return {buffer.data(), static_cast<std::size_t>(count)};
        if (errno != EINTR) return {};
    }
}

std::FILE* takeOverStandardOutput() {
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN); // a reader that has gone is then an error, and not a death
#endif
    // What is waiting in stdout's buffer is left there, and so goes to standard error too.
    static std::FILE* const own = fdopen(dup(1), "wb");
    dup2(2, 1);
    return own;
}

void adviseLargePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    madvise(start, bytes, MADV_HUGEPAGE);
#endif
}

} // namespace pop::system
