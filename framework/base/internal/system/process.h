// Running code in a process of its own, so that its crash, hang or greed is not ours.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace pop {

/// 0 is no limit.
struct Limits {
    double seconds = 0;
    std::size_t megabytes = 0; ///< beyond what it has from its parent
};

struct Ending {
    enum class How : std::uint8_t { exited, crashed, timedOut, outOfMemory };
    How how = How::exited;
    int code = 0;       ///< the exit status, or the signal
    std::string output; ///< standard output and error; of a long one, the start and the end
    double seconds = 0;

    bool succeeded() const { return how == How::exited && code == 0; }
    void addOutput(std::string_view more) {
        constexpr std::size_t kept = 8000; // from each end
        output += more;
        if (output.size() > 3 * kept) output.replace(kept, output.size() - 2 * kept, "\n[...]\n");
    }
};

/// Whether runChild can be used.
#ifdef _WIN32
inline constexpr bool canCopyProcess = false;
#else
inline constexpr bool canCopyProcess = true;
#endif

/// The child is a copy of this process. `body` returns its exit status. When it ends, so does any
/// process that it started.
Ending runChild(const std::function<int()>& body, const Limits& limits);
Ending runProgram(const std::vector<std::string>& command, const Limits& limits,
                  const std::string& folder = ".");
/// Ends a child from anywhere inside its body.
[[noreturn]] void leaveChild(int status);
/// Such as "a segmentation fault".
std::string describeSignal(int signal);

/// Zeroed memory that a child and its parent both see. It lasts as long as the process.
void* sharedMemory(std::size_t bytes);

} // namespace pop
