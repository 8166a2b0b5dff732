// What makes statics belong to a game: each game has a context, and one context is current.
#pragma once

#include <any>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace pop {

/// The statics are plain variables. They hold the current context's values, and the values of
/// every other context wait in its own buffer.
class Context {
public:
    /// Starts from a copy of the default context, and becomes current.
    Context();
    /// Hands over to the context that was current most recently.
    virtual ~Context();
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    /// While no game is alive, this is the default context.
    static Context& current();
    void makeCurrent();

    /// The number of the tick that is running or ran last. It is 0 before the first.
    std::int64_t tick() const { return _tick; }
    void setTick(std::int64_t tick) { _tick = tick; }
    /// The sentence with the tick before it, if this is a game's context.
    std::string stamped(const std::string& sentence) const;
    bool firstMentionOf(const std::string& topic) { return _topics.insert(topic).second; }

    /// The checksums of the text assets that this game has read, by name. A replay records them.
    std::map<std::string, std::uint64_t> assetsRead;

private:
    struct Default {};
    explicit Context(Default) {}
    /// From the default context, first, to the current one, last.
    static std::vector<Context*>& byRecency();
    void storeStatics();
    void loadStatics() const;

    std::vector<std::any> _statics;
    std::set<std::string> _topics;
    std::int64_t _tick = 0;
};

} // namespace pop
