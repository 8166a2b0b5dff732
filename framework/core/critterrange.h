#pragma once

#include <cstddef>
#include <iterator>
#include <memory>
#include <vector>

class cBiota;
class cCritter;

namespace pop {

/// A position in a loop over the critters that a game had when the loop began. It skips any that
/// have since left the game, and never visits one that was added later. It must not outlive the
/// game. You probably want cBiota::all, which uses this.
class CritterCursor {
public:
    /// A function that returns true for each critter that the loop should visit.
    using Filter = bool (*)(cCritter*);

    /// Makes a cursor that is at the end of any loop.
    CritterCursor() = default;
    /// Makes a cursor that is at the first critter that `filter` accepts.
    CritterCursor(const cBiota& biota, Filter filter);
    /// The current critter, or null at the end of the loop.
    cCritter* critter() const { return _critter; }
    /// Moves on to the next critter that the filter accepts.
    void advance();

private:
    struct Member {
        int slot;
        int id;
    };

    const cBiota* _biota = nullptr;
    Filter _filter = nullptr;
    std::shared_ptr<const std::vector<Member>> _members;
    std::size_t _next = 0;
    cCritter* _critter = nullptr;
};

/// The critters of one class and its subclasses, for a `for` loop or a standard algorithm. Get one
/// from cBiota::all.
template <class Critter> class CritterRange {
public:
    /// An input iterator over the critters in the range.
    class Iterator {
    public:
        /// Tells the standard algorithms that this is an input iterator.
        using iterator_category = std::input_iterator_tag;
        /// The type of the loop's variable, which is a pointer to a critter.
        using value_type = Critter*;
        /// The type of a distance between two iterators.
        using difference_type = std::ptrdiff_t;
        /// This is void, because the iterator has no `->` operator.
        using pointer = void;
        /// The type that `*` returns, which is a copy of the pointer.
        using reference = Critter*;

        /// Makes an iterator that is at the end of any range.
        Iterator() = default;
        /// Makes an iterator that is at the first critter of the class.
        explicit Iterator(const cBiota& biota)
            : _cursor(biota,
                      [](cCritter* each) { return dynamic_cast<Critter*>(each) != nullptr; }) {}

        /// Returns the current critter.
        Critter* operator*() const { return dynamic_cast<Critter*>(_cursor.critter()); }
        /// Moves on to the next critter.
        Iterator& operator++() {
            _cursor.advance();
            return *this;
        }
        /// Moves on to the next critter, and returns the iterator as it was before.
        Iterator operator++(int) {
            Iterator before = *this;
            _cursor.advance();
            return before;
        }
        /// Whether two iterators are at the same critter, or are both at the end.
        bool operator==(const Iterator& other) const {
            return _cursor.critter() == other._cursor.critter();
        }

    private:
        CritterCursor _cursor;
    };

    /// Makes a range over a game's critters. cBiota::all does this for you.
    explicit CritterRange(const cBiota& biota) : _biota(&biota) {}

    /// Starts a loop over the critters that are in the game now. Later ones are not visited.
    Iterator begin() const { return Iterator(*_biota); }
    /// The iterator that marks the end of the loop.
    Iterator end() const { return {}; }
    /// Counts the critters in the range, by looping over them.
    int size() const { return static_cast<int>(std::distance(begin(), end())); }
    /// Whether the range has no critters.
    bool empty() const { return begin() == end(); }

private:
    const cBiota* _biota;
};

} // namespace pop
