#ifndef _WIN32
#include "framework/base/internal/system/signals.h"

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#elif defined(__EMSCRIPTEN__)
#include <emscripten.h>
#endif

namespace pop::system {

Utf8Console::Utf8Console() = default;
Utf8Console::~Utf8Console() = default;

bool closeOwnConsole() {
    return false;
}

std::string quoted(const std::string& word) {
    std::string text = "'";
    for (const char letter : word) text += letter == '\'' ? "'\\''" : std::string{letter};
    return text + "'";
}

std::filesystem::path programPath() {
#ifdef __EMSCRIPTEN__
    return std::getenv("_");
#endif
    std::array<char, 4096> path{"/proc/self/exe"};
#ifdef __APPLE__
    std::uint32_t room = path.size();
    _NSGetExecutablePath(path.data(), &room);
#endif
    std::error_code ignored;
    return std::filesystem::canonical(path.data(), ignored);
}

void writeStandardError(std::string_view text) {
    [[maybe_unused]] const auto written = write(STDERR_FILENO, text.data(), text.size());
}

std::string readStandardInput() {
    std::array<char, 65536> buffer{};
    while (true) {
        const auto count = read(STDIN_FILENO, buffer.data(), buffer.size());
        if (count >= 0) return {buffer.data(), static_cast<std::size_t>(count)};
        if (errno != EINTR) return {};
    }
}

std::FILE* takeOverStandardOutput() {
    std::signal(SIGPIPE, SIG_IGN); // a reader that has gone is then an error, and not a death
    // What is waiting in stdout's buffer is left there, and so goes to standard error too.
#ifdef __EMSCRIPTEN__ // Its dup opens a file again by name, and these have none.
    static std::FILE* const own =
        fdopen(emscripten_run_script_int("Module['takeOverStandardOutput']()"), "wb");
#else
    static std::FILE* const own = fdopen(dup(STDOUT_FILENO), "wb");
    dup2(STDERR_FILENO, STDOUT_FILENO);
#endif
    return own;
}

bool flushToDisk(std::FILE* file) {
    // A pipe or a terminal has no disk, and says EINVAL.
    return std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
}

FileLock::FileLock(const std::filesystem::path& path)
    : _descriptor(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
    if (_descriptor >= 0) flock(_descriptor, LOCK_EX);
}

FileLock::~FileLock() {
    if (_descriptor >= 0) close(_descriptor);
}

void adviseLargePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    madvise(start, bytes, MADV_HUGEPAGE);
#endif
}

} // namespace pop::system
#endif
