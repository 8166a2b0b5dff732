// The calls that standard C++ lacks. No file outside this folder talks to the operating system,
// and each call here has a POSIX side and a Windows side.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace pop::system {

#ifdef __EMSCRIPTEN__
inline constexpr bool hasThreads = false;
#else
inline constexpr bool hasThreads = true;
#endif

/// While this lives, a Windows console shows what is printed as UTF-8.
class Utf8Console {
public:
    Utf8Console();
    ~Utf8Console(); // NOLINT(performance-trivially-destructible): on Windows it has work to do.
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;

private:
    [[maybe_unused]] unsigned _formerCodePage = 0;
};

/// Closes the console that Windows has opened for this program alone. Returns false if it has none.
bool closeOwnConsole();
/// In quotes, so that this system's shell takes it as one word.
std::string quoted(const std::string& word);

/// The file that this program was started from. It is empty if the system will not say.
std::filesystem::path programPath();

/// Waits for some of standard input, and returns it. It is empty at the end.
std::string readStandardInput();
/// Gives a stream that only the caller has, to what was standard output. From then on, whatever
/// anyone else prints goes to standard error.
std::FILE* takeOverStandardOutput();
/// It is safe to call in a crash.
void writeStandardError(std::string_view text);

/// What the operating system says about a crash.
struct Crash {
    enum class Cause : std::uint8_t {
        unknown,
        nullPointer,
        badPointer, ///< any other address that the program does not own
        divisionByZero,
        stackOverflow,
        illegalInstruction
    };
    const char* signalName; ///< such as "a segmentation fault"
    Cause cause;
};

/// Until this is called with null, a crash calls `report`, and the program then dies as it would
/// have. `report` may not allocate.
void onCrash(void (*report)(const Crash& crash));
/// For a crash report, which reads memory that may be ruined. If `read` crashes, it is abandoned
/// and this returns false. On Windows such a crash ends the program.
bool survivesReading(void (*read)());

/// Waits until what was written is on the disk. If that fails, it returns false, and errno says
/// why.
bool flushToDisk(std::FILE* file);

/// While this lives, another program that asks for the same lock waits. The lock is a file, which
/// is made if need be. If it cannot be made, nobody waits.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& path);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

private:
    int _descriptor;
};

/// Asks for this memory to be kept in large pages, which are quicker to reach at random.
void adviseLargePages(void* start, std::size_t bytes);

} // namespace pop::system
