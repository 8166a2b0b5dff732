// Running code in a process of its own, so that its crash, hang or greed is not ours.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace pop {

/// 0 is no limit.
struct Limits {
    double seconds = 0;            ///< of processor time, so that a busy machine costs it nothing
    std::size_t megabytes = 0;     ///< beyond what it has from its parent
    std::size_t fileMegabytes = 0; ///< of each file that it writes; Windows has no such limit

    /// The looser limit by the clock, for a process that waits for ever.
    double wallSeconds() const {
        return seconds > 0 ? seconds + std::min(4 * seconds + 5, 60.0) : 0;
    }
};

struct ProcessResult {
    enum class How : std::uint8_t { exited, crashed, timedOut, outOfMemory };
    How how = How::exited;
    int code = 0;         ///< the exit status, or the signal
    std::string output;   ///< standard output and error; of a long one, the start and the end
    double seconds = 0;   ///< by the clock
    bool stalled = false; ///< it timed out by the clock, with processor time to spare
    std::size_t bytesPrinted = 0; ///< including those that `output` leaves out

    bool succeeded() const { return how == How::exited && code == 0; }
    void addOutput(std::string_view more) {
        constexpr std::size_t kept = 8000; // from each end
        bytesPrinted += more.size();
        output += more;
        if (output.size() > 3 * kept) output.replace(kept, output.size() - 2 * kept, "\n[...]\n");
    }
};

#if defined(__EMSCRIPTEN__) || defined(_WIN32)
inline constexpr bool canCopyProcess = false;
#else
inline constexpr bool canCopyProcess = true;
#endif

/// When it ends, or this is destroyed, so does any process that it started.
class ChildProcess {
public:
    /// A copy of this process, which exits with the status that `body` returns. It needs
    /// canCopyProcess.
    ChildProcess(const std::function<int()>& body, const Limits& limits);
    /// Another program, run in the folder.
    ChildProcess(const std::vector<std::string>& command, const Limits& limits,
                 const std::string& folder);
    ~ChildProcess() { stop(); }
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// Waits at most this long. Call it again until it gives the result.
    std::optional<ProcessResult> poll(int milliseconds);
    ProcessResult wait() {
        while (true)
            if (std::optional<ProcessResult> result = poll(10)) return std::move(*result);
    }

private:
    bool readOutput(int milliseconds);
    /// That it has used so far. It is 0 where the system cannot say.
    double processorSeconds() const;
    bool isOutOfTime() {
        if (_limits.seconds <= 0) return false;
        if (processorSeconds() > _limits.seconds) return true;
        return _result.stalled = _result.seconds > _limits.wallSeconds();
    }
    /// Returns the system's status for it.
    int stop();

    Limits _limits;
#ifdef _WIN32
    std::shared_ptr<void> _process;
    std::shared_ptr<void> _job;    ///< closing it ends every process in it
    std::shared_ptr<void> _output; ///< the pipe's end that is read
#else
    int _id = 0;
    int _output = -1; ///< the pipe's end that is read
#endif
    std::chrono::steady_clock::time_point _start = std::chrono::steady_clock::now();
    ProcessResult _result;
};

inline ProcessResult runChild(const std::function<int()>& body, const Limits& limits) {
    return ChildProcess(body, limits).wait();
}

inline ProcessResult runProgram(const std::vector<std::string>& command, const Limits& limits,
                                const std::string& folder = ".") {
    return ChildProcess(command, limits, folder).wait();
}

/// The status of a child whose `new` has failed.
inline constexpr int outOfMemoryStatus = 113;
/// In a program that was started as a ChildProcess, runs the body as a copy would have.
[[noreturn]] void runAsChild(const std::function<int()>& body);
/// Ends a child from anywhere inside its body.
[[noreturn]] void leaveChild(int status);
/// For a program, such as a shell, that reports its child's death by a signal as a status over 128.
ProcessResult withSignalFromStatus(ProcessResult result);
/// Such as "a segmentation fault".
std::string describeSignal(int signal);

/// Zeroed memory that a child and its parent both see. A child that is not a copy asks for it
/// again, by the same name.
std::shared_ptr<void> sharedMemory(std::size_t bytes, const std::string& name);

} // namespace pop
