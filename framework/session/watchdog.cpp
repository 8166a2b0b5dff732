#include "framework/session/watchdog.h"

#include "framework/base/internal/activity.h"
#include "framework/base/internal/sanitizer.h"
#include "framework/base/internal/system/signals.h"
#include "framework/session/crashreport.h"

namespace pop {

Watchdog::Watchdog(bool hasWindow) {
    if (!system::hasThreads) return;
    _thread = std::thread(&Watchdog::watch, this, hasWindow);
    system::catchStopRequests(true);
}

Watchdog::~Watchdog() {
    if (!_thread.joinable()) return;
    {
        const std::lock_guard lock(_mutex);
        _ending = true;
    }
    _wake.notify_one();
    _thread.join();
    system::obeyStopRequest();
}

bool Watchdog::takeStopRequest() {
    return system::stopRequest.exchange(0) != 0;
}

// It counts its looks, and not the seconds, so that a stop in a debugger is not taken for a hang.
// It reads the activity with no lock, which would slow every callback; a hung game is not changing
// it.
void Watchdog::watch(bool hasWindow) {
    constexpr int looksPerSecond = 10;
    constexpr int usualSeconds = 3;
    // Under the sanitizers, a game with no endless loop can take longer than that to start.
    const int startingSeconds = runsUnderSanitizer() ? 15 : usualSeconds;
    constexpr std::chrono::milliseconds pause(1000 / looksPerSecond);
    std::uint64_t phase = 0;
    int looksAtPhase = 0;
    int looksAtRequest = 0;
    for (std::unique_lock lock(_mutex); !_wake.wait_for(lock, pause, [this] { return _ending; });) {
        const bool samePhase = phase == activity.phasesBegun;
        phase = activity.phasesBegun;
        looksAtPhase = samePhase && activity.isInGame() ? looksAtPhase + 1 : 0;
        const int hangSeconds = activity.tick == 0 ? startingSeconds : usualSeconds;
        if (looksAtPhase == hangSeconds * looksPerSecond) CrashReport::printHang(hangSeconds);

        looksAtRequest = system::stopRequest != 0 ? looksAtRequest + 1 : 0;
        const bool mayAnswer = hasWindow && looksAtPhase < looksPerSecond;
        if (looksAtRequest <= (mayAnswer ? looksPerSecond : 0)) continue;
        CrashReport::printStop();
        system::obeyStopRequest();
    }
}

} // namespace pop
