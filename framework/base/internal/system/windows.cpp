#ifdef _WIN32
#include "framework/base/internal/system/signals.h"

#include <fcntl.h>
#include <io.h>
#include <sys/locking.h>
#include <sys/stat.h>
#include <windows.h>

namespace pop::system {

void onCrash(void (*report)(const char* signalName)) {
    const auto handler = [](int number) {
        reportSignal(number);
        std::raise(number);
    };
    for (const FatalSignal& fatal : fatalSignals)
        std::signal(fatal.number, report ? +handler : SIG_DFL);
    crashReport = report;
}

std::filesystem::path programPath() {
    std::array<wchar_t, 4096> path{};
    GetModuleFileNameW(nullptr, path.data(), path.size());
    return path.data();
}

void writeStandardError(std::string_view text) {
    _write(_fileno(stderr), text.data(), static_cast<unsigned>(text.size()));
}

std::string readStandardInput() {
    std::array<char, 65536> buffer{};
    const int count = _read(_fileno(stdin), buffer.data(), static_cast<unsigned>(buffer.size()));
    return count > 0 ? std::string(buffer.data(), count) : "";
}

std::FILE* takeOverStandardOutput() {
    static std::FILE* const own = _fdopen(_dup(_fileno(stdout)), "wb");
    _setmode(_fileno(own), _O_BINARY);
    _dup2(_fileno(stderr), _fileno(stdout));
    return own;
}

bool flushToDisk(std::FILE* file) {
    return std::fflush(file) == 0 && (_isatty(_fileno(file)) || _commit(_fileno(file)) == 0);
}

FileLock::FileLock(const std::filesystem::path& path)
    : _descriptor(_wopen(path.c_str(), _O_RDWR | _O_CREAT, _S_IREAD | _S_IWRITE)) {
    if (_descriptor >= 0) _locking(_descriptor, _LK_LOCK, 1);
}

FileLock::~FileLock() {
    if (_descriptor < 0) return;
    _locking(_descriptor, _LK_UNLCK, 1);
    _close(_descriptor);
}

// Windows gives large pages only to a user who has been granted them.
void adviseLargePages(void* /*start*/, std::size_t /*bytes*/) {}

} // namespace pop::system
#endif
