// Counting and finding a game's critters.
#include "framework/base/internal/required.h"
#include "framework/core/biota.h"
#include "framework/core/internal/roster.h"

#include <algorithm>

namespace {

bool isOfClass(const cCritter& critter, const CRuntimeClass* pclass, BOOL includesubclasses) {
    return includesubclasses ? critter.IsKindOf(pclass) : critter.GetRuntimeClass() == pclass;
}

using Rank = std::optional<Real>;

/// The member of least rank. Of equals it is the first, and one with no rank is passed over.
template <class RankOf> cCritter* leastRanked(pop::Roster& roster, RankOf rankOf) {
    cCritter* best = nullptr;
    Real bestRank = 0;
    roster.forEach([&](cCritter& critter) {
        const Rank rank = rankOf(critter);
        if (!rank || (best && *rank >= bestRank)) return;
        best = &critter;
        bestRank = *rank;
    });
    return best;
}

template <class Test> cCritterArray allThatPass(pop::Roster& roster, Test test) {
    cCritterArray found;
    roster.forEach([&](cCritter& critter) {
        if (test(critter)) found.Add(&critter);
    });
    return found;
}

} // namespace

int cBiota::GetSize() const {
    return static_cast<int>(_proster->order().size());
}

cCritter* cBiota::GetAt(int index) const {
    if (index == NOINDEX) return nullptr;
    const std::vector<int>& order = _proster->order();
    return _proster->at(order[pop::checkedIndex(index, order.size())]);
}

int cBiota::_index(const cCritter* pcritter) const {
    for (int index = 0; index < GetSize(); ++index)
        if (GetAt(index) == pcritter) return index;
    return NOINDEX;
}

cCritter* cBiota::findById(int id) const {
    for (int slot = 0; slot < _proster->slotCount(); ++slot)
        if (_proster->at(slot) && _proster->at(slot)->id() == id) return _proster->at(slot);
    return nullptr;
}

int cBiota::count(CRuntimeClass* pclass, BOOL includesubclasses) const {
    const std::vector<int>& order = _proster->order();
    return static_cast<int>(std::count_if(order.begin(), order.end(), [&](int slot) {
        return isOfClass(*_proster->at(slot), pclass, includesubclasses);
    }));
}

cDistanceAndDirection cBiota::distanceAndDirection(cCritter* pfrom, cCritter* pto) const {
    return pop::required(pfrom, "cBiota::distanceAndDirection").distanceAndDirectionTo(pto);
}

cCritter* cBiota::pickClosestCritter(cCritter* pcenter, CRuntimeClass* pclass,
                                     BOOL includesubclasses) const {
    const cVector center = pop::required(pcenter, "cBiota::pickClosestCritter").position();
    return leastRanked(*_proster, [&](cCritter& critter) {
        const bool wanted = &critter != pcenter && isOfClass(critter, pclass, includesubclasses);
        return wanted ? Rank(critter.distanceTo(center)) : Rank();
    });
}

cCritter* cBiota::pickLowestIndexTouched(const cVector& point) const {
    return leastRanked(*_proster,
                       [&](cCritter& critter) { return critter.touch(point) ? Rank(0) : Rank(); });
}

cCritter* cBiota::pickClosestTouched(const cVector& point) const {
    return leastRanked(*_proster, [&](cCritter& critter) {
        return critter.touch(point) ? Rank(critter.distanceTo(point)) : Rank();
    });
}

cCritter* cBiota::pickClosestTouched(const cLine& line) const {
    return leastRanked(*_proster, [&](cCritter& critter) {
        return critter.touch(line) ? Rank(critter.distanceTo(line)) : Rank();
    });
}

cCritter* cBiota::pickTopTouched(const cLine& line, cCritter* pignore) const {
    return leastRanked(*_proster, [&](cCritter& critter) {
        const bool wanted = &critter != pignore && critter.touch(line);
        return wanted ? Rank(line.lineCoord(critter.position())) : Rank();
    });
}

cCritter* cBiota::pickClosestAhead(const cLine& line, cCritter* pcenter, Real visionangle,
                                   CRuntimeClass* pclass, BOOL includesubclasses) const {
    return leastRanked(*_proster, [&](cCritter& critter) {
        const bool wanted =
            &critter != pcenter && isOfClass(critter, pclass, includesubclasses) &&
            angleBetween(line._tangent, critter.position() - line._origin) <= visionangle / 2;
        return wanted ? Rank(critter.distanceTo(line)) : Rank();
    });
}

cCritterArray cBiota::touchArray(cCritter* pcritter) const {
    cCritter& center = pop::required(pcritter, "cBiota::touchArray");
    return allThatPass(*_proster, [&](cCritter& critter) { return center.touch(&critter); });
}

cCritterArray cBiota::touchArray(const cVector& point) const {
    return allThatPass(*_proster, [&](cCritter& critter) { return critter.touch(point); });
}
