#ifdef _WIN32
#include "framework/base/internal/system/signals.h"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

namespace pop::system {

namespace {

LONG WINAPI reportException(EXCEPTION_POINTERS* fault) {
    const EXCEPTION_RECORD& record = *fault->ExceptionRecord;
    switch (record.ExceptionCode) {
    case EXCEPTION_ACCESS_VIOLATION:
        reportSignal(SIGSEGV, causeOfFaultAt(record.ExceptionInformation[1]));
        break;
    case EXCEPTION_STACK_OVERFLOW: reportSignal(SIGSEGV, Crash::Cause::stackOverflow); break;
    case EXCEPTION_INT_DIVIDE_BY_ZERO: reportSignal(SIGFPE, Crash::Cause::divisionByZero); break;
    case EXCEPTION_ILLEGAL_INSTRUCTION:
        reportSignal(SIGILL, Crash::Cause::illegalInstruction);
        break;
    default: reportSignal(SIGILL, Crash::Cause::unknown);
    }
    return EXCEPTION_EXECUTE_HANDLER; // the program ends, with the code as its status
}

HANDLE handleOf(int descriptor) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

} // namespace

void onCrash(void (*report)(const Crash& crash)) {
    static LPTOP_LEVEL_EXCEPTION_FILTER formerFilter = nullptr;
    static void (*formerAbort)(int) = SIG_DFL;
    if (!report != !crashReport) {
        // Endless recursion would leave no stack to report it on.
        ULONG spareStack = 1U << 16U;
        SetThreadStackGuarantee(&spareStack);
        formerFilter = SetUnhandledExceptionFilter(report ? reportException : formerFilter);
        const auto onAbort = [](int number) {
            reportSignal(number, Crash::Cause::unknown);
            std::raise(number);
        };
        formerAbort = std::signal(SIGABRT, report ? +onAbort : formerAbort);
    }
    crashReport = report;
}

bool survivesReading(void (*read)()) {
    read();
    return true;
}

Utf8Console::Utf8Console() : _formerCodePage(GetConsoleOutputCP()) {
    SetConsoleOutputCP(CP_UTF8);
}

Utf8Console::~Utf8Console() {
    SetConsoleOutputCP(_formerCodePage);
}

bool closeOwnConsole() {
    DWORD firstUser = 0;
    const bool isRedirected = GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_CHAR;
    return !isRedirected && GetConsoleProcessList(&firstUser, 1) == 1 && FreeConsole();
}

// A backslash is special only before a quote, and there each one is doubled.
std::string quoted(const std::string& word) {
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        if (letter == '"') text.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        text += letter;
    }
    return text.append(backslashes, '\\') + '"';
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
    OVERLAPPED start{};
    if (_descriptor >= 0)
        LockFileEx(handleOf(_descriptor), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &start);
}

FileLock::~FileLock() {
    if (_descriptor < 0) return;
    UnlockFile(handleOf(_descriptor), 0, 0, 1, 0);
    _close(_descriptor);
}

// Windows gives large pages only to a user who has been granted them.
void adviseLargePages(void* /*start*/, std::size_t /*bytes*/) {}

} // namespace pop::system
#endif
