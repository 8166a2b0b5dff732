// The recent values of each number that the Fields page shows, for its plots.
#pragma once

#include "framework/document/internal/inspection/fields.h"

#include <deque>
#include <tuple>

namespace pop {

class NumberHistory {
public:
    /// A FieldSection's id and part, and a row's label.
    using Key = std::tuple<int, int, std::string>;
    /// A row's numbers after each tick, oldest first.
    using Samples = std::deque<std::vector<double>>;

    /// Adds the values that a tick has left. In a large game, it takes only one critter's.
    void sample(cGame& game, int favouriteId);
    void clear() { _samples.clear(); }
    /// Null if it has none.
    const Samples* find(const Key& key) const;

private:
    std::map<Key, Samples> _samples;
};

} // namespace pop
