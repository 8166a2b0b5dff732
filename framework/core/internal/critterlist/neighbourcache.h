// Answers questions about the critters of a class. When every critter asks one, looking through
// them all each time would make a tick quadratic, so it keeps lists and trees until the phase ends.
#pragma once

#include "framework/core/critter.h"
#include "framework/core/internal/critterlist/critterlist.h"
#include "framework/core/internal/critterlist/pointtree.h"

#include <deque>
#include <span>

namespace pop {

class ClassFilter {
public:
    ClassFilter(const CRuntimeClass* wanted, bool withSubclasses)
        : _wanted(wanted), _withSubclasses(withSubclasses) {}

    bool passes(const cCritter& critter) {
        const CRuntimeClass* own = critter.GetRuntimeClass();
        if (std::exchange(_lastSeen, own) != own)
            _lastAnswer = _withSubclasses ? own->IsDerivedFrom(_wanted) : own == _wanted;
        return _lastAnswer;
    }
    bool operator==(const ClassFilter& other) const {
        return _wanted == other._wanted && _withSubclasses == other._withSubclasses;
    }

private:
    const CRuntimeClass* _wanted;
    bool _withSubclasses;
    const CRuntimeClass* _lastSeen = nullptr;
    bool _lastAnswer = false;
};

class NeighbourCache {
public:
    explicit NeighbourCache(CritterList& list) : _critters(list) {}

    /// Nothing is kept except while one of these lives, since a subclass may write its position.
    class Phase {
    public:
        explicit Phase(NeighbourCache& neighbours) : _neighbours(neighbours) {
            neighbours.changePhase(1);
        }
        ~Phase() { _neighbours.changePhase(-1); }
        Phase(const Phase&) = delete;
        Phase& operator=(const Phase&) = delete;

    private:
        NeighbourCache& _neighbours;
    };

    /// The critter in this slot may have moved, or changed its size.
    void noteMove(int slot) {
        if (_anyTree) moveInTrees(slot);
    }
    /// Its sprite has been handed out, so its size may change before the next question.
    void expectResize(int slot) {
        if (_anyTree) _mayHaveResized.push_back(slot);
    }
    void noteMoves(std::span<const int> slots) {
        if (!_anyTree) return;
        for (const int slot : slots) moveInTrees(slot);
    }

    /// The slots of the members that pass, in their order. It lasts until the next question.
    const std::vector<int>& slotsOf(const ClassFilter& filter) { return groupOf(filter).slots; }

    /// Calls `visit(critter, rank)` for those that pass and are within reach, and perhaps for some
    /// that are farther, in any order. Ranks follow the members' order. It may lessen the reach.
    /// The centre is a point or a Cone.
    template <class Center, class Visit>
    void search(const ClassFilter& filter, const Center& center, const Real& reach, Visit visit) {
        Group& group = groupOf(filter);
        const auto visitRank = [&](int rank) { visit(*_critters.at(group.slots[rank]), rank); };
        if (earnsTree(group)) return group.tree.search(center, reach, visitRank);
        for (int rank = 0; rank < static_cast<int>(group.slots.size()); ++rank) visitRank(rank);
    }

    /// The slots, in the members' order, of all that may touch this ball: the walls, and the others
    /// that are near. If `wrapSize` is not zero, nearness is also measured across edges that far
    /// apart.
    std::vector<int> slotsThatMayTouch(const cVector& center, Real radius, const cVector& wrapSize);

private:
    struct Group {
        ClassFilter filter{nullptr, false};
        std::vector<int> slots;
        int searches = 0;
        bool hasTree = false;
        PointTree tree;
        std::vector<int> rankOfSlot; ///< with the tree; -1 for a critter that is not in the group
        std::optional<Real> largestRadius; ///< of all but its walls, once that has been asked for
        std::vector<int> wallRanks;        ///< with that
    };

    void changePhase(int depthChange);
    Group& groupOf(ClassFilter filter);
    bool earnsTree(Group& group);
    void moveInTrees(int slot);

    CritterList& _critters;
    std::deque<Group> _groups; ///< those after the first _groupsInUse only keep their memory
    std::size_t _groupsInUse = 0;
    std::vector<int> _mayHaveResized;
    std::uint64_t _listVersion = 0;
    int _phaseDepth = 0;
    bool _anyTree = false;
};

} // namespace pop
