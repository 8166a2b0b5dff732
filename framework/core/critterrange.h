#pragma once

#include <cstddef>
#include <iterator>
#include <memory>
#include <vector>

class cBiota;
class cCritter;

namespace pop {

/// A place among the critters that a game had when a loop began. It passes over any that have left
/// the game since, and never comes to a newcomer. It must not outlive the game.
class CritterCursor {
public:
    using Filter = bool (*)(cCritter*); ///< says whether to stop at a critter

    CritterCursor() = default;                         ///< the end of any loop
    CritterCursor(const cBiota& biota, Filter filter); ///< the first critter that passes
    cCritter* critter() const { return _critter; }     ///< null at the end
    void advance();                                    ///< goes on to the next that passes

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

/// The critters of one class and its subclasses, for a `for` loop or a standard algorithm.
template <class Critter> class CritterRange {
public:
    /// What the loop steps with.
    class Iterator {
    public:
        using iterator_category = std::input_iterator_tag; ///< these are for standard algorithms
        using value_type = Critter*;                       ///< what the loop's variable gets
        using difference_type = std::ptrdiff_t;            ///< for counting
        using pointer = void;                              ///< it has no `->`
        using reference = Critter*;                        ///< it gives a copy of the pointer

        Iterator() = default; ///< the end
        /// The first critter.
        explicit Iterator(const cBiota& biota)
            : _cursor(biota,
                      [](cCritter* each) { return dynamic_cast<Critter*>(each) != nullptr; }) {}

        Critter* operator*() const {
            return dynamic_cast<Critter*>(_cursor.critter());
        } ///< the critter
        /// Goes on to the next.
        Iterator& operator++() {
            _cursor.advance();
            return *this;
        }
        /// The same, and returns where it was.
        Iterator operator++(int) {
            Iterator before = *this;
            _cursor.advance();
            return before;
        }
        /// Whether they are at the same critter, or both at the end.
        bool operator==(const Iterator& other) const {
            return _cursor.critter() == other._cursor.critter();
        }

    private:
        CritterCursor _cursor;
    };

    explicit CritterRange(const cBiota& biota) : _biota(&biota) {} ///< see cBiota::all

    Iterator begin() const { return Iterator(*_biota); } ///< notes who is in the game now
    Iterator end() const { return {}; }                  ///< follows the last
    int size() const { return static_cast<int>(std::distance(begin(), end())); } ///< counts them
    bool empty() const { return begin() == end(); } ///< whether there is none

private:
    const cBiota* _biota;
};

} // namespace pop
