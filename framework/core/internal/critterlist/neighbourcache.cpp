#include "framework/core/internal/critterlist/neighbourcache.h"

namespace pop {

void NeighbourCache::changePhase(int depthChange) {
    _phaseDepth += depthChange;
    _groupsInUse = 0;
    _anyTree = false;
}

NeighbourCache::Group& NeighbourCache::groupOf(ClassFilter filter) {
    if (std::exchange(_listVersion, _critters.version()) != _critters.version() || _phaseDepth == 0)
        changePhase(0);
    for (std::size_t index = 0; index < _groupsInUse; ++index)
        if (_groups[index].filter == filter) return _groups[index];

    if (_groupsInUse == _groups.size()) _groups.emplace_back();
    Group& group = _groups[_groupsInUse++];
    group.filter = filter;
    group.searches = 0;
    group.hasTree = false;
    group.slots.clear();
    for (const int slot : _critters.order())
        if (filter.passes(*_critters.at(slot))) group.slots.push_back(slot);
    return group;
}

// A tree costs about as much as a dozen plain searches, and is no quicker for a few critters.
bool NeighbourCache::earnsTree(Group& group) {
    constexpr int plainSearches = 12;
    constexpr std::size_t few = 48;
    if (group.hasTree) return true;
    if (group.slots.size() <= few || ++group.searches <= plainSearches) return false;
    group.rankOfSlot.assign(_critters.slotCount(), -1);
    group.tree.build(static_cast<int>(group.slots.size()), [&](int rank) {
        group.rankOfSlot[group.slots[rank]] = rank;
        return _critters.at(group.slots[rank])->position();
    });
    group.hasTree = _anyTree = true;
    return true;
}

void NeighbourCache::moveInTrees(int slot) {
    if (slot < 0 || !_critters.at(slot)) return;
    for (std::size_t index = 0; index < _groupsInUse; ++index) {
        Group& group = _groups[index];
        if (group.hasTree && slot < static_cast<int>(group.rankOfSlot.size()) &&
            group.rankOfSlot[slot] >= 0)
            group.tree.move(group.rankOfSlot[slot], _critters.at(slot)->position());
    }
}

} // namespace pop
