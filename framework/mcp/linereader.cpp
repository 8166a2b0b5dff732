#include "framework/mcp/linereader.h"

#include "framework/base/internal/system/system.h"

#include <thread>
#include <utility>

namespace pop {

LineReader::LineReader(std::size_t longest) {
    std::thread(readAll, _shared, longest).detach();
}

void LineReader::readAll(const std::shared_ptr<Shared>& shared, std::size_t longest) {
    constexpr std::size_t mostWaiting = 64;
    std::string line;
    const auto hand = [&](bool last) {
        std::unique_lock lock(shared->mutex);
        shared->changed.wait(lock, [&] { return shared->lines.size() < mostWaiting; });
        if (!line.empty()) shared->lines.push_back(std::exchange(line, {}));
        shared->ended = last;
        shared->changed.notify_all();
    };
    auto waitingSince = std::chrono::steady_clock::now();
    for (std::string bytes; !(bytes = system::readStandardInput()).empty();) {
        for (const char byte : bytes) {
            if (byte == '\n')
                hand(false);
            else if (line.size() <= longest)
                line += byte;
        }
        waitingSince = std::chrono::steady_clock::now();
    }
    shared->hungUp = line.empty() && std::chrono::steady_clock::now() - waitingSince >
                                         std::chrono::milliseconds(200);
    hand(true);
}

std::optional<std::string> LineReader::next(bool wait) {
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
