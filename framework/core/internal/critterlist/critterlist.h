// The list behind cBiota. Critters may come and go while it is being walked.
#pragma once

#include "framework/base/managed.h"

#include <cstdint>
#include <vector>

class cCritter;

namespace pop {

/// Each critter has a slot from when it is handed to the game. It is a *member*, with a place in
/// the order, from when it joins. A slot is emptied at once when its critter goes, and is not
/// used again until no walk is under way, so a walk can never meet a stale pointer.
class CritterList {
public:
    int add(cCritter& critter);
    void remove(int slot);
    /// Null if the critter has gone.
    cCritter* at(int slot) const { return _slots[slot].critter; }
    int slotCount() const { return static_cast<int>(_slots.size()); }

    int critterCount() const {
        return static_cast<int>(_slots.size() - _free.size() - _emptied.size());
    }
    bool isMember(int slot) const { return _slots[slot].member; }
    /// Makes it the last member, unless it is one already.
    void append(int slot);
    /// Makes it a member at this index, or moves it there.
    void placeAt(int slot, int index);
    /// The same as placeAt, but a run of calls with one index is put in order all together.
    void moveToFront(int slot, int index);
    /// Takes it out of the order, and leaves it its slot.
    void leaveOrder(int slot);
    /// The members' slots. It lasts until the list next changes.
    const std::vector<int>& order();
    /// Every critter's slot, members or not, in order of id. It lasts until the next enroll or
    /// order.
    const std::vector<int>& oldestFirst();
    /// Ids follow the order of enrolling, until a load changes them.
    void sortByAge();
    /// It changes whenever the members or their order do.
    std::uint64_t version() const { return _version; }

    /// Notes that the critter has nothing to do in the listening phase.
    void markDeaf(int slot) { _slots[slot].deafAtClaims = Owner::claims; }
    /// Whether that is sure to be so still. Asking does not fetch the critter from memory.
    bool isStillDeaf(int slot) const { return _slots[slot].deafAtClaims == Owner::claims; }

    /// The members as they were when it began. No critter is destroyed until it ends.
    class Walk {
    public:
        explicit Walk(CritterList& list);
        ~Walk();
        Walk(const Walk&) = delete;
        Walk& operator=(const Walk&) = delete;

        const std::vector<int>& slots() const { return _order; }

    private:
        CallbackScope _scope;
        CritterList& _critters;
        std::vector<int> _order;
    };

    /// Calls `visit(critter)` for each member that is still there when its turn comes.
    template <class Visit> void forEach(Visit visit) {
        const Walk walk(*this);
        for (const int slot : walk.slots())
            if (isMember(slot)) visit(*at(slot));
    }

private:
    struct Slot {
        cCritter* critter = nullptr;
        bool member = false;
        std::uint32_t deafAtClaims = 0;
    };

    void settleFront();

    std::vector<Slot> _slots;
    std::vector<int> _order;       ///< may hold emptied slots, until order() is next called
    std::vector<int> _oldestFirst; ///< so may this
    std::vector<int> _toFront;     ///< those that moveToFront has yet to move, in the order asked
    int _frontIndex = 0;
    bool _hasGaps = false;
    std::uint64_t _version = 0;
    std::vector<int> _emptied;
    std::vector<int> _free;
    std::vector<std::vector<int>> _spareOrders; ///< for walks, so that a tick allocates nothing
    int _walks = 0;
};

} // namespace pop
