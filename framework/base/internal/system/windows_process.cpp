#ifdef _WIN32
#include <windows.h>

#include <psapi.h>

#include "framework/base/error.h"
#include "framework/base/internal/system/process.h"
#include "framework/base/internal/system/system.h"

#include <array>
#include <csignal>
#include <fmt/format.h>
#include <iostream>
#include <system_error>

namespace pop {

namespace {

constexpr DWORD firstExceptionStatus = 0xC0000000;
constexpr DWORD abortStatus = 0xC0000409;

std::shared_ptr<void> owned(HANDLE handle) {
    return {handle, CloseHandle};
}

std::shared_ptr<void> jobWith(const Limits& limits) {
    std::shared_ptr<void> job = owned(CreateJobObjectA(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION rules{};
    rules.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
        (limits.megabytes > 0 ? JOB_OBJECT_LIMIT_PROCESS_MEMORY : 0);
    rules.ProcessMemoryLimit = limits.megabytes << 20U;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &rules, sizeof rules);
    return job;
}

std::size_t residentMegabytesOf(HANDLE process) {
    PROCESS_MEMORY_COUNTERS counters{};
    K32GetProcessMemoryInfo(process, &counters, sizeof counters);
    return counters.WorkingSetSize >> 20U;
}

} // namespace

ChildProcess::ChildProcess(const std::function<int()>& /*body*/, const Limits& /*limits*/) {
    throw Error("Windows cannot copy a process.");
}

ChildProcess::ChildProcess(const std::vector<std::string>& command, const Limits& limits,
                           const std::string& folder)
    : _limits(limits) {
    // A program needs about as much as this one to start, which is not its doing.
    if (limits.megabytes > 0) _limits.megabytes += residentMegabytesOf(GetCurrentProcess());
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    std::array<HANDLE, 2> ends{};
    if (!CreatePipe(&ends[0], &ends[1], &inherited, 65536)) throw Error("cannot make a pipe");
    _output = owned(ends[0]);
    const std::shared_ptr<void> writing = owned(ends[1]);

    std::string line;
    for (const std::string& word : command) line += system::quoted(word) + ' ';
    STARTUPINFOA start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdOutput = start.hStdError = writing.get();
    PROCESS_INFORMATION child{};
    if (!CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                        folder.c_str(), &start, &child)) {
        const std::string reason = std::system_category().message(GetLastError());
        _result = {ProcessResult::How::exited, 127,
                   fmt::format("cannot run {}: {}\n", command.front(), reason)};
        return;
    }
    _process = owned(child.hProcess);
    _job = jobWith(_limits);
    AssignProcessToJobObject(_job.get(), _process.get());
    ResumeThread(owned(child.hThread).get());
}

/// Returns false if there was none.
bool ChildProcess::readOutput(int milliseconds) {
    std::array<char, 65536> buffer{};
    DWORD count = 0;
    if (PeekNamedPipe(_output.get(), nullptr, 0, nullptr, &count, nullptr) && count > 0 &&
        ReadFile(_output.get(), buffer.data(), buffer.size(), &count, nullptr)) {
        std::string text(buffer.data(), count);
        std::erase(text, '\r');
        _result.addOutput(text);
        return true;
    }
    WaitForSingleObject(_process.get(), milliseconds);
    return false;
}

int ChildProcess::stop() {
    if (!_process) return 0;
    DWORD status = 0;
    GetExitCodeProcess(_process.get(), &status);
    TerminateJobObject(_job.get(), 1);
    WaitForSingleObject(_process.get(), INFINITE);
    for (int round = 0; round < 4 && readOutput(0);) ++round;
    _process.reset();
    return static_cast<int>(status);
}

double ChildProcess::processorSeconds() const {
    FILETIME created{}, ended{}, inKernel{}, inUser{};
    GetProcessTimes(_process.get(), &created, &ended, &inKernel, &inUser);
    const auto seconds = [](const FILETIME& time) {
        return 1e-7 * (4294967296.0 * time.dwHighDateTime + time.dwLowDateTime);
    };
    return seconds(inKernel) + seconds(inUser);
}

ProcessResult withSignalFromStatus(ProcessResult result) {
    return result;
}

std::optional<ProcessResult> ChildProcess::poll(int milliseconds) {
    using How = ProcessResult::How;
    if (!_process) return _result;
    readOutput(milliseconds);
    _result.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - _start).count();
    if (WaitForSingleObject(_process.get(), 0) == WAIT_TIMEOUT) {
        if (_limits.megabytes > 0 && residentMegabytesOf(_process.get()) > _limits.megabytes)
            _result.how = How::outOfMemory;
        else if (isOutOfTime())
            _result.how = How::timedOut;
        else
            return std::nullopt;
    }
    const int status = stop();
    if (_result.how != How::exited) return _result;
    _result.code = status;
    if (static_cast<DWORD>(status) >= firstExceptionStatus)
        _result.how = How::crashed;
    else if (status == outOfMemoryStatus)
        _result.how = How::outOfMemory;
    return _result;
}

void runAsChild(const std::function<int()>& body) {
    std::setvbuf(stdout, nullptr, _IONBF, 0); // so that what was printed before a crash is seen
    // A crash ends it at once, with no dialog that waits for a click.
    SetUnhandledExceptionFilter(
        [](EXCEPTION_POINTERS*) -> LONG { return EXCEPTION_EXECUTE_HANDLER; });
    std::signal(SIGABRT, [](int) { TerminateProcess(GetCurrentProcess(), abortStatus); });
    std::set_new_handler([] { leaveChild(outOfMemoryStatus); });
    leaveChild(body());
}

void leaveChild(int status) {
    std::cout.flush();
    std::fflush(nullptr);
    std::_Exit(status);
}

std::string describeSignal(int signal) {
    const auto status = static_cast<DWORD>(signal);
    if (status == EXCEPTION_ACCESS_VIOLATION || status == EXCEPTION_STACK_OVERFLOW)
        return "a segmentation fault; look for a null or dangling pointer, or endless recursion";
    if (status == EXCEPTION_INT_DIVIDE_BY_ZERO) return "a division of whole numbers by zero";
    if (status == abortStatus) return "an abort";
    if (status == EXCEPTION_ILLEGAL_INSTRUCTION)
        return "an illegal instruction; look for a missing return, or a null pointer";
    return fmt::format("the exception {:#x}", status);
}

std::shared_ptr<void> sharedMemory(std::size_t bytes, const std::string& name) {
    const std::shared_ptr<void> mapping = owned(CreateFileMappingA(
        INVALID_HANDLE_VALUE, nullptr, PAGE_READWRITE, 0, static_cast<DWORD>(bytes), name.c_str()));
    void* memory = MapViewOfFile(mapping.get(), FILE_MAP_WRITE, 0, 0, bytes);
    if (!memory) throw std::bad_alloc();
    return {memory, [mapping](void* start) { UnmapViewOfFile(start); }};
}

} // namespace pop
#endif
