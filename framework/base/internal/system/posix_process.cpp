#ifndef _WIN32
#include "framework/base/internal/system/process.h"

#include "framework/base/internal/files.h"
#include "framework/base/internal/sanitizer.h"
#include "framework/base/internal/system/system.h"

#include <array>
#include <chrono>
#include <csignal>
#include <cstring>
#include <fstream>
#include <iostream>
#include <new>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#ifdef POPKIT_COVERAGE
extern "C" void __gcov_dump(); // NOLINT(bugprone-reserved-identifier)
#endif

namespace pop {

namespace {

/// Where there is no /proc, both are 0.
struct Megabytes {
    std::size_t resident;
    std::size_t data; ///< touched or not
};

Megabytes memoryOf(pid_t process) {
    std::array<std::size_t, 6> pages{};
    std::ifstream figures("/proc/" + std::to_string(process) + "/statm");
    for (std::size_t& count : pages) figures >> count;
    const std::size_t pageBytes = sysconf(_SC_PAGESIZE);
    return {pages[1] * pageBytes >> 20U, pages[5] * pageBytes >> 20U};
}

void setSoftLimit(decltype(RLIMIT_CPU) resource, rlim_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(value, limit.rlim_max);
    setrlimit(resource, &limit);
}

void noteSignal(ProcessResult& result, int number) {
    result.how = number == SIGXCPU ? ProcessResult::How::timedOut : ProcessResult::How::crashed;
    result.code = number;
}

[[noreturn]] void becomeChild(const std::function<int()>& body, const Limits& limits, int output) {
    setpgid(0, 0);
    system::onCrash(nullptr); // the parent's report would describe the wrong program
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL); // Ctrl+C reaches only the parent's group
#endif
    dup2(open("/dev/null", O_RDONLY), 0);
    dup2(output, 1);
    dup2(output, 2);
    std::setvbuf(stdout, nullptr, _IONBF, 0); // so that what was printed before a crash is seen
    const rlimit noCoreFile{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreFile);
    // Unlike the parent's watch, these also reach each process that this one starts.
    if (limits.seconds > 0) setSoftLimit(RLIMIT_CPU, static_cast<rlim_t>(limits.seconds) + 2);
    if (limits.fileMegabytes > 0) setSoftLimit(RLIMIT_FSIZE, rlim_t{limits.fileMegabytes} << 20U);
    // AddressSanitizer reserves terabytes, so under it only the parent's watch applies.
    if (limits.megabytes > 0 && !runsUnderSanitizer()) {
        const rlim_t bytes = (memoryOf(getpid()).data + limits.megabytes) << 20U;
        const rlimit memory{bytes, bytes};
        setrlimit(RLIMIT_DATA, &memory);
        std::set_new_handler([] { _exit(outOfMemoryStatus); });
    }
    runAsChild(body);
}

int execute(const std::vector<std::string>& command, const std::string& folder) {
    std::vector<char*> words(command.size() + 1);
    for (std::size_t index = 0; index < command.size(); ++index)
        words[index] = const_cast<char*>(command[index].c_str());
    if (chdir(folder.c_str()) == 0) execvp(words[0], words.data());
    std::fprintf(stderr, "cannot run %s: %s\n", words[0], std::strerror(errno));
    return 127;
}

} // namespace

void runAsChild(const std::function<int()>& body) {
    try {
        leaveChild(body());
    } catch (const std::exception& error) { // it must not unwind into the parent's code
        std::fprintf(stderr, "%s\n", error.what());
    } catch (...) { // NOLINT(bugprone-empty-catch): the status below reports it
    }
    leaveChild(1);
}

void leaveChild(int status) {
    std::cout.flush();
    std::fflush(nullptr);
#ifdef POPKIT_COVERAGE
    __gcov_dump();
#endif
    _exit(status); // the parent's static objects are not the child's to destroy
}

ChildProcess::ChildProcess(const std::function<int()>& body, const Limits& limits)
    : _limits(limits) {
    std::cout.flush();
    std::fflush(nullptr);
    // A child starts with its parent's pages, which are not its doing.
    if (limits.megabytes > 0) _limits.megabytes += memoryOf(getpid()).resident;
    std::array<int, 2> ends{};
    _id = pipe(ends.data()) == 0 ? fork() : -1;
    if (_id < 0) failFile("start", "a process");
    close(ends[_id == 0 ? 0 : 1]);
    if (_id == 0) becomeChild(body, limits, ends[1]);
    setpgid(_id, _id);
    _output = ends[0];
}

/// Returns false if there was none.
bool ChildProcess::readOutput(int milliseconds) {
    pollfd waiting{_output, POLLIN, 0};
    std::array<char, 65536> buffer{};
    const bool ready = ::poll(&waiting, 1, milliseconds) > 0;
    const ssize_t count = ready ? read(_output, buffer.data(), buffer.size()) : 0;
    if (ready && count <= 0) usleep(200); // it has closed its end, and may or may not be leaving
    if (count > 0) _result.addOutput({buffer.data(), static_cast<std::size_t>(count)});
    return count > 0;
}

double ChildProcess::processorSeconds() const {
#ifdef __linux__
    clockid_t clock{};
    if (timespec used{}; clock_getcpuclockid(_id, &clock) == 0 && clock_gettime(clock, &used) == 0)
        return static_cast<double>(used.tv_sec) + 1e-9 * static_cast<double>(used.tv_nsec);
#endif
    return 0;
}

int ChildProcess::stop() {
    if (_output < 0) return 0;
    kill(-_id, SIGKILL);
    int status = 0;
    waitpid(_id, &status, 0);
    for (int round = 0; round < 4 && readOutput(0);) ++round;
    close(std::exchange(_output, -1));
    return status;
}

std::optional<ProcessResult> ChildProcess::poll(int milliseconds) {
    using How = ProcessResult::How;
    readOutput(milliseconds);
    _result.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - _start).count();
    // It is left unreaped until its group has been ended, so that its number cannot be another's.
    siginfo_t news{};
    if (waitid(P_PID, _id, &news, WEXITED | WNOHANG | WNOWAIT) == 0 && news.si_pid == 0) {
        if (_limits.megabytes > 0 && memoryOf(_id).resident > _limits.megabytes)
            _result.how = How::outOfMemory;
        else if (isOutOfTime())
            _result.how = How::timedOut;
        else
            return std::nullopt;
    }
    const int status = stop();
    if (_result.how != How::exited) return _result;
    _result.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    if (WIFSIGNALED(status))
        noteSignal(_result, _result.code);
    else if (_result.code == outOfMemoryStatus)
        _result.how = How::outOfMemory;
    return _result;
}

ChildProcess::ChildProcess(const std::vector<std::string>& command, const Limits& limits,
                           const std::string& folder)
    : ChildProcess([&] { return execute(command, folder); }, limits) {}

ProcessResult withSignalFromStatus(ProcessResult result) {
    if (result.how == ProcessResult::How::exited && result.code > 128 && result.code < 128 + NSIG)
        noteSignal(result, result.code - 128);
    return result;
}

std::string describeSignal(int signal) {
    if (signal == SIGSEGV || signal == SIGBUS)
        return "a segmentation fault; look for a null or dangling pointer, or endless recursion";
    if (signal == SIGFPE) return "a division of whole numbers by zero";
    if (signal == SIGABRT) return "an abort";
    if (signal == SIGILL || signal == SIGTRAP)
        return "an illegal instruction; look for a missing return, or a null pointer";
    return std::string("the signal ") + strsignal(signal);
}

std::shared_ptr<void> sharedMemory(std::size_t bytes, const std::string& /*name*/) {
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throw std::bad_alloc(); // NOLINT(performance-no-int-to-ptr)
    return {memory, [bytes](void* start) { munmap(start, bytes); }};
}

} // namespace pop
#endif
