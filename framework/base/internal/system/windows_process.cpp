#ifdef _WIN32
#include <windows.h>

#include "framework/base/error.h"
#include "framework/base/internal/system/process.h"

#include <array>
#include <chrono>
#include <fmt/core.h>
#include <memory>

namespace pop {

namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// A backslash is special only before a quote, and there each one is doubled.
std::string commandLineOf(const std::vector<std::string>& command) {
    std::string line;
    for (const std::string& word : command) {
        line += '"';
        std::size_t backslashes = 0;
        for (const char letter : word) {
            if (letter == '"') line.append(backslashes + 1, '\\');
            backslashes = letter == '\\' ? backslashes + 1 : 0;
            line += letter;
        }
        line.append(backslashes, '\\').append("\" ");
    }
    return line;
}

/// Closing it ends every process in it.
Handle jobWith(const Limits& limits) {
    Handle job(CreateJobObjectA(nullptr, nullptr), CloseHandle);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION rules{};
    rules.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
        (limits.megabytes > 0 ? JOB_OBJECT_LIMIT_PROCESS_MEMORY : 0);
    rules.ProcessMemoryLimit = limits.megabytes << 20U;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &rules, sizeof rules);
    return job;
}

void collect(HANDLE pipe, ProcessResult& ending) {
    std::array<char, 65536> buffer{};
    DWORD count = 0;
    if (PeekNamedPipe(pipe, nullptr, 0, nullptr, &count, nullptr) && count > 0 &&
        ReadFile(pipe, buffer.data(), buffer.size(), &count, nullptr))
        ending.addOutput({buffer.data(), count});
}

} // namespace

ProcessResult runProgram(const std::vector<std::string>& command, const Limits& limits,
                         const std::string& folder) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    std::array<HANDLE, 2> ends{};
    if (!CreatePipe(&ends[0], &ends[1], &inherited, 65536)) throw Error("cannot make a pipe");
    const Handle reading(ends[0], CloseHandle);
    const Handle writing(ends[1], CloseHandle);

    STARTUPINFOA start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdOutput = start.hStdError = writing.get();
    PROCESS_INFORMATION child{};
    if (!CreateProcessA(nullptr, commandLineOf(command).data(), nullptr, nullptr, TRUE,
                        CREATE_SUSPENDED, nullptr, folder.c_str(), &start, &child))
        return {ProcessResult::How::exited, 127, "cannot run " + command.front() + "\n"};
    const Handle process(child.hProcess, CloseHandle);
    const Handle thread(child.hThread, CloseHandle);
    const Handle job = jobWith(limits);
    AssignProcessToJobObject(job.get(), process.get());
    ResumeThread(thread.get());

    ProcessResult ending;
    const auto began = std::chrono::steady_clock::now();
    for (bool running = true; running;) {
        running = WaitForSingleObject(process.get(), 10) == WAIT_TIMEOUT;
        collect(reading.get(), ending);
        ending.seconds =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
        if (running && limits.seconds > 0 && ending.seconds > limits.seconds) {
            ending.how = ProcessResult::How::timedOut;
            return ending;
        }
    }
    constexpr DWORD firstException = 0xC0000000;
    DWORD status = 0;
    GetExitCodeProcess(process.get(), &status);
    ending.code = static_cast<int>(status);
    if (status >= firstException) ending.how = ProcessResult::How::crashed;
    return ending;
}

ChildProcess::ChildProcess(const std::function<int()>& /*body*/, const Limits& /*limits*/) {
    throw Error("Windows cannot copy a process, so tests must run with --one-process.");
}

int ChildProcess::stop() {
    return 0;
}

std::optional<ProcessResult> ChildProcess::poll(int /*milliseconds*/) {
    return _result;
}

void leaveChild(int status) {
    std::fflush(nullptr);
    std::_Exit(status);
}

std::string describeSignal(int signal) {
    if (static_cast<DWORD>(signal) == EXCEPTION_ACCESS_VIOLATION)
        return "an access violation; look for a null or dangling pointer";
    return fmt::format("the exception {:#x}", static_cast<DWORD>(signal));
}

std::shared_ptr<void> sharedMemory(std::size_t bytes) {
    return std::make_shared<std::byte[]>(bytes); // there is no child to share it with
}

} // namespace pop
#endif
