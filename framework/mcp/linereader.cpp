#include "framework/mcp/linereader.h"

#include "framework/base/internal/system/system.h"

#include <thread>
#include <utility>

namespace pop {

LineReader::LineReader(std::size_t longest) {
    _shared->longest = longest;
    if (!system::hasThreads) return;
    std::thread([shared = _shared] {
        constexpr std::size_t mostWaiting = 64;
        while (shared->readMore()) {
            std::unique_lock lock(shared->mutex);
            shared->changed.wait(lock, [&] { return shared->lines.size() < mostWaiting; });
        }
    }).detach();
}

bool LineReader::Shared::readMore() {
    const auto waitingSince = std::chrono::steady_clock::now();
    const std::string bytes = system::readStandardInput();
    const std::lock_guard lock(mutex);
    ended = bytes.empty();
    hungUp = ended && partLine.empty() &&
             std::chrono::steady_clock::now() - waitingSince > std::chrono::milliseconds(200);
    for (const char byte : ended ? "\n" : bytes) {
        if (byte == '\n' && !partLine.empty())
            lines.push_back(std::exchange(partLine, {}));
        else if (byte != '\n' && partLine.size() <= longest)
            partLine += byte;
    }
    changed.notify_all();
    return !ended;
}

std::optional<std::string> LineReader::next(bool wait) {
    while (!system::hasThreads && wait && !_shared->ended && _shared->lines.empty())
        _shared->readMore();
    std::unique_lock lock(_shared->mutex);
    _shared->changed.wait(lock, [&] { return !wait || _shared->ended || !_shared->lines.empty(); });
    if (_shared->lines.empty()) return std::nullopt;
    std::string line = std::move(_shared->lines.front());
    _shared->lines.pop_front();
    _shared->changed.notify_all();
    return line;
}

bool LineReader::ended() const {
    const std::lock_guard lock(_shared->mutex);
    return _shared->ended && _shared->lines.empty();
}

} // namespace pop
