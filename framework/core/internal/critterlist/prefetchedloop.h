// Going through a great many critters without waiting for each to come from memory.
#pragma once

#include "framework/core/internal/critterlist/critterlist.h"
#include "framework/core/internal/critterlist/prefetch.h"

namespace pop {

/// A list of slots, last first.
class Backward {
public:
    explicit Backward(const std::vector<int>& slots) : _slots(slots) {}
    auto begin() const { return _slots.rbegin(); }
    auto end() const { return _slots.rend(); }

private:
    const std::vector<int>& _slots;
};

/// Calls `visit(critter, slot)` for each slot, from `next` on, that holds a member when its turn
/// comes, until a call returns false. It returns where it stopped. Meanwhile the processor is asked
/// to fetch later critters, and then the parts that those point to. A pass that reads listeners
/// skips the critters that are known to be deaf.
template <Reads Part, class Iterator, class Visit>
// NOLINTNEXTLINE(performance-unnecessary-value-param): a copy of `end` can stay in a register
Iterator visitPrefetched(const CritterList& list, Iterator next, Iterator end, Visit visit) {
    constexpr std::ptrdiff_t critterLead = 20;
    constexpr std::ptrdiff_t partLead = 8;
    for (; next != end; ++next) {
        const int slot = *next;
        if (Part == Reads::listener && list.isStillDeaf(slot)) continue;
        if (end - next > critterLead) [[likely]] {
            if (const cCritter* later = list.at(next[critterLead])) Prefetch::fields<Part>(*later);
            if (const cCritter* soon = list.at(next[partLead])) Prefetch::parts<Part>(*soon);
        }
        if (list.isMember(slot) && !visit(*list.at(slot), slot)) break;
    }
    return next;
}

/// The same for all the slots.
template <Reads Part, class Slots, class Visit>
void forEachPrefetched(const CritterList& list, const Slots& slots, Visit visit) {
    visitPrefetched<Part>(list, slots.begin(), slots.end(), [&](cCritter& critter, int slot) {
        visit(critter, slot);
        return true;
    });
}

} // namespace pop
