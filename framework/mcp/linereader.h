#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

namespace pop {

/// Reads standard input on a thread of its own, so that a window never waits for it. Under node
/// there is neither, and it reads when it is asked to wait.
class LineReader {
public:
    /// A line is cut off just past `longest` bytes, so that one of any length costs no more memory.
    explicit LineReader(std::size_t longest);
    /// Nothing if no line is ready. With `wait`, nothing means that the input has ended.
    std::optional<std::string> next(bool wait);
    bool ended() const;
    /// Whether the input ended a while after its last bytes, as when a client leaves. A file or a
    /// script that is piped in ends straight after them.
    bool wasHungUp() const { return _shared->hungUp; }

private:
    struct Shared {
        std::mutex mutex;
        std::condition_variable changed;
        std::deque<std::string> lines;
        bool ended = false;
        std::atomic<bool> hungUp = false;
        std::size_t longest = 0;
        std::string partLine;

        /// Waits for more input, and adds the lines that it completes. Returns false at the end.
        bool readMore();
    };

    /// The thread holds it too, since a read cannot be interrupted, and may outlast this.
    std::shared_ptr<Shared> _shared = std::make_shared<Shared>();
};

} // namespace pop
