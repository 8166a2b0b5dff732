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

/// Calls `visit(critter, slot)` for each slot that holds a member when its turn comes. Meanwhile
/// the processor is asked to fetch later critters, and then the parts that those point to.
template <Reads Part, class Slots, class Visit>
void forEachPrefetched(const CritterList& list, const Slots& slots, Visit visit) {
    constexpr std::ptrdiff_t critterLead = 20;
    constexpr std::ptrdiff_t partLead = 8;
    auto next = slots.begin();
    for (std::ptrdiff_t left = slots.end() - next; left > 0; --left, ++next) {
        if (left > critterLead) [[likely]] {
            if (const cCritter* later = list.at(next[critterLead])) Prefetch::fields<Part>(*later);
            if (const cCritter* soon = list.at(next[partLead])) Prefetch::parts<Part>(*soon);
        }
        const int slot = *next;
        if (list.isMember(slot)) [[likely]]
            visit(*list.at(slot), slot);
    }
}

} // namespace pop
