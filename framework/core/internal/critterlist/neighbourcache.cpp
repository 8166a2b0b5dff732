#include "framework/core/internal/critterlist/neighbourcache.h"

#include "framework/core/internal/critteraccess.h"

#include <algorithm>

namespace pop {

void NeighbourCache::changePhase(int depthChange) {
    _phaseDepth += depthChange;
    _groupsInUse = 0;
    _anyTree = false;
    _mayHaveResized.clear();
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
    group.largestRadius.reset();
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
        if (!group.hasTree || slot >= std::ssize(group.rankOfSlot) || group.rankOfSlot[slot] < 0)
            continue;
        const cCritter& critter = *_critters.at(slot);
        group.tree.move(group.rankOfSlot[slot], critter.position());
        if (group.largestRadius && !critter.isWall())
            group.largestRadius =
                std::max(*group.largestRadius, CritterAccess::boundingRadius(critter));
    }
}

std::vector<int> NeighbourCache::slotsThatMayTouch(const cVector& center, Real radius,
                                                   const cVector& wrapSize) {
    Group& group = groupOf({RUNTIME_CLASS(cCritter), true});
    if (!earnsTree(group)) return group.slots;
    noteMoves(std::exchange(_mayHaveResized, {}));
    if (!group.largestRadius) {
        Real largest = 0;
        group.wallRanks.clear();
        for (int rank = 0; rank < std::ssize(group.slots); ++rank) {
            const cCritter& critter = *_critters.at(group.slots[rank]);
            if (critter.isWall())
                group.wallRanks.push_back(rank);
            else
                largest = std::max(largest, CritterAccess::boundingRadius(critter));
        }
        group.largestRadius = largest;
    }
    // Two boxes touch across a little gap.
    const Real reach = 1.01f * (radius + group.largestRadius.value_or(0)) + 10 * slop;
    std::vector<int> found = group.wallRanks;
    const auto across = [&](int axis) { return wrapSize[axis] == 0 ? 0 : 1; };
    for (int x = -across(0); x <= across(0); ++x)
        for (int y = -across(1); y <= across(1); ++y)
            for (int z = -across(2); z <= across(2); ++z)
                group.tree.search(center +
                                      cVector(x * wrapSize.x(), y * wrapSize.y(), z * wrapSize.z()),
                                  reach, [&](int rank) { found.push_back(rank); });
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    for (int& each : found) each = group.slots[each];
    return found;
}

} // namespace pop
