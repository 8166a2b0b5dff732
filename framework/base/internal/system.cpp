#include "framework/base/internal/system.h"

#include <array>
#include <cerrno>
#include <csignal>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace pop::system {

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

} // namespace pop::system
