// Noticing a game that has hung, and seeing to it that Ctrl+C always ends the program.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

namespace pop {

/// It watches from a thread of its own, for as long as it lives. The web has no threads, and no
/// watch.
class Watchdog {
public:
    /// A window is given a second to take a request to stop, and to close in good order. Otherwise,
    /// or if the game has hung, the request ends the program at once.
    explicit Watchdog(bool hasWindow);
    ~Watchdog();
    Watchdog(const Watchdog&) = delete;
    Watchdog& operator=(const Watchdog&) = delete;

    /// Whether Ctrl+C or SIGTERM has come. If so, it is for the caller to end the program.
    static bool takeStopRequest();

private:
    void watch(bool hasWindow);

    std::mutex _mutex;
    std::condition_variable _wake;
    bool _ending = false;
    std::thread _thread;
};

} // namespace pop
