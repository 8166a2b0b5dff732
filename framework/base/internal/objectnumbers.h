// The numbers that an archive has given to its objects.
#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

class CObject;

namespace pop {

/// A hash table in one array. A std::map of a large game's objects would take most of a save's
/// time.
class ObjectNumbers {
public:
    /// From 1. It is 0 if the object has none.
    std::uint64_t find(const CObject* object) const { return _entries[placeOf(object)].number; }
    /// Gives the object the next number, unless it has one. Returns its number.
    std::uint64_t add(const CObject* object) {
        if (2 * _count >= _entries.size()) reserve(_count + 1);
        Entry& entry = _entries[placeOf(object)];
        if (!entry.object) entry = {object, ++_count};
        return entry.number;
    }
    std::size_t size() const { return _count; }
    void reserve(std::size_t count) {
        if (2 * count <= _entries.size()) return;
        for (const Entry& entry :
             std::exchange(_entries, std::vector<Entry>(std::bit_ceil(2 * count))))
            if (entry.object) _entries[placeOf(entry.object)] = entry;
    }

private:
    struct Entry {
        const CObject* object = nullptr;
        std::size_t number = 0;
    };

    /// Of the object's entry, or else of the empty one where it would go.
    std::size_t placeOf(const CObject* object) const {
        const std::uint64_t address = reinterpret_cast<std::uintptr_t>(object);
        const std::size_t mask = _entries.size() - 1;
        // Objects that are near each other in memory are near here too, which saves fetching it.
        const std::uint64_t ofStretch = (address >> 14U) * 0x9E3779B97F4A7C15U >> 32U;
        auto place = static_cast<std::size_t>(ofStretch + (address >> 6U & 255U)) & mask;
        while (_entries[place].object && _entries[place].object != object)
            place = (place + 1) & mask;
        return place;
    }

    std::vector<Entry> _entries = std::vector<Entry>(16); ///< their number is a power of 2
    std::size_t _count = 0;
};

} // namespace pop
