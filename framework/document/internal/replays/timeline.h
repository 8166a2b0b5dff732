// A run, kept in memory: its launch, and each input with the hash that it met.
#pragma once

#include "framework/document/popdoc.h"

#include <set>

namespace pop {

/// Brings a set of held keys up to date with one more input.
void noteHeldKeys(const Input& input, std::set<std::uint8_t>& held);

/// A *place* on it is a count of inputs. Those are ticks, and any commands between ticks.
class Timeline {
public:
    explicit Timeline(Launch launch = {}) : _launch(std::move(launch)) {}

    const Launch& launch() const { return _launch; }
    std::size_t size() const { return _moments.size(); }
    Input inputAt(std::size_t place) const;
    /// Nothing at the end, if that is not known.
    std::optional<std::uint64_t> hashAt(std::size_t place) const;
    std::set<std::uint8_t> keysHeldAt(std::size_t place) const;

    void add(const Input& input, std::uint64_t hashBefore);
    void setLastHash(std::optional<std::uint64_t> hash) { _lastHash = hash; }
    void cutAt(std::size_t place);

private:
    struct Moment {
        std::uint64_t hashBefore;
        std::size_t offset;
    };

    Launch _launch;
    std::vector<Moment> _moments;
    std::string _bytes; ///< the inputs, packed as in a replay
    std::optional<std::uint64_t> _lastHash;
};

} // namespace pop
