// Counting and finding a game's critters.
#include "framework/base/internal/required.h"
#include "framework/core/biota.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/critterlist/critterlist.h"
#include "framework/core/internal/critterlist/neighbourcache.h"

#include <algorithm>
#include <limits>

namespace {

cCritterArray allWithin(pop::NeighbourCache& neighbours, const pop::ClassFilter& filter,
                        const cVector& center, Real radius, const cCritter* pexcept) {
    static std::vector<std::pair<int, cCritter*>> byRank;
    byRank.clear();
    neighbours.search(filter, center, radius, [&](cCritter& critter, int rank) {
        if (&critter != pexcept && critter.distanceTo(center) <= radius)
            byRank.emplace_back(rank, &critter);
    });
    std::sort(byRank.begin(), byRank.end(),
              [](const auto& a, const auto& b) { return a.first < b.first; });
    cCritterArray found;
    for (const auto& [rank, pcritter] : byRank) found.Add(pcritter);
    return found;
}

using Rank = std::optional<Real>;

/// The member of least rank. Of equals it is the first, and one with no rank is passed over.
template <class RankOf> cCritter* leastRanked(pop::CritterList& list, RankOf rankOf) {
    cCritter* best = nullptr;
    Real bestRank = 0;
    list.forEach([&](cCritter& critter) {
        const Rank rank = rankOf(critter);
        if (!rank || (best && *rank >= bestRank)) return;
        best = &critter;
        bestRank = *rank;
    });
    return best;
}

template <class Test> cCritterArray allThatPass(pop::CritterList& list, Test test) {
    cCritterArray found;
    list.forEach([&](cCritter& critter) {
        if (test(critter)) found.Add(&critter);
    });
    return found;
}

} // namespace

int cBiota::GetSize() const {
    return static_cast<int>(_pcritters->order().size());
}

cCritter* cBiota::GetAt(int index) const {
    if (index == NOINDEX) return nullptr;
    const std::vector<int>& order = _pcritters->order();
    return _pcritters->at(order[pop::checkedIndex(index, order.size())]);
}

int cBiota::_index(const cCritter* pcritter) const {
    for (int index = 0; index < GetSize(); ++index)
        if (GetAt(index) == pcritter) return index;
    return NOINDEX;
}

cCritter* cBiota::findById(int id) const {
    for (int slot = 0; slot < _pcritters->slotCount(); ++slot)
        if (_pcritters->at(slot) && _pcritters->at(slot)->id() == id) return _pcritters->at(slot);
    return nullptr;
}

int cBiota::count(CRuntimeClass* pclass, BOOL includesubclasses) const {
    return static_cast<int>(_pneighbours->slotsOf({pclass, includesubclasses != FALSE}).size());
}

cDistanceAndDirection cBiota::distanceAndDirection(cCritter* pfrom, cCritter* pto) const {
    return pop::required(pfrom, "cBiota::distanceAndDirection").distanceAndDirectionTo(pto);
}

cCritter* cBiota::pickClosestCritter(cCritter* pcenter, CRuntimeClass* pclass,
                                     BOOL includesubclasses) const {
    const cVector center = pop::required(pcenter, "cBiota::pickClosestCritter").position();
    cCritter* pclosest = nullptr;
    Real reach = std::numeric_limits<Real>::infinity();
    int closestRank = std::numeric_limits<int>::max();
    _pneighbours->search({pclass, includesubclasses != FALSE}, center, reach,
                         [&](cCritter& critter, int rank) {
                             const Real distance = critter.distanceTo(center);
                             if (&critter == pcenter ||
                                 !(distance < reach || (distance == reach && rank < closestRank)))
                                 return;
                             pclosest = &critter;
                             reach = distance;
                             closestRank = rank;
                         });
    return pclosest;
}

cCritterArray cBiota::neighbors(const cCritter* pcenter, Real radius, CRuntimeClass* pclass,
                                BOOL includesubclasses) const {
    return allWithin(*_pneighbours, {pclass, includesubclasses != FALSE},
                     pop::required(pcenter, "cBiota::neighbors").position(), radius, pcenter);
}

cCritterArray cBiota::neighbors(const cVector& point, Real radius, CRuntimeClass* pclass,
                                BOOL includesubclasses) const {
    return allWithin(*_pneighbours, {pclass, includesubclasses != FALSE}, point, radius, nullptr);
}

cCritter* cBiota::pickLowestIndexTouched(const cVector& point) const {
    return leastRanked(*_pcritters,
                       [&](cCritter& critter) { return critter.touch(point) ? Rank(0) : Rank(); });
}

cCritter* cBiota::pickClosestTouched(const cVector& point) const {
    return leastRanked(*_pcritters, [&](cCritter& critter) {
        return critter.touch(point) ? Rank(critter.distanceTo(point)) : Rank();
    });
}

cCritter* cBiota::pickClosestTouched(const cLine& line) const {
    return leastRanked(*_pcritters, [&](cCritter& critter) {
        return critter.touch(line) ? Rank(critter.distanceTo(line)) : Rank();
    });
}

cCritter* cBiota::pickTopTouched(const cLine& line, cCritter* pignore) const {
    return leastRanked(*_pcritters, [&](cCritter& critter) {
        const bool wanted = &critter != pignore && critter.touch(line);
        return wanted ? Rank(line.lineCoord(critter.position())) : Rank();
    });
}

cCritter* cBiota::pickClosestAhead(const cLine& line, cCritter* pcenter, Real visionangle,
                                   CRuntimeClass* pclass, BOOL includesubclasses) const {
    cCritter* pclosest = nullptr;
    Real reach = 1e18f; // beyond any world, and yet its square is finite
    int closestRank = std::numeric_limits<int>::max();
    const auto consider = [&](cCritter& critter, int rank) {
        const Real distance = critter.distanceTo(line);
        const bool isCloser = distance < reach || (distance == reach && rank < closestRank);
        if (&critter == pcenter || !isCloser ||
            !(angleBetween(line._tangent, critter.position() - line._origin) <= visionangle / 2))
            return;
        pclosest = &critter;
        reach = distance;
        closestRank = rank;
    };
    _pneighbours->search({pclass, includesubclasses != FALSE}, pop::Cone(line, visionangle / 2),
                         reach, consider);
    return pclosest;
}

cCritterArray cBiota::touchArray(cCritter* pcritter) const {
    cCritter& center = pop::required(pcritter, "cBiota::touchArray");
    using pop::CritterAccess;
    CritterAccess::classify(center);
    if (center.isWall() || CritterAccess::overridesCollision(center))
        return allThatPass(*_pcritters, [&](cCritter& critter) { return center.touch(&critter); });

    cVector wrapSize = center.wrapflag() == cCritter::WRAP ? center.moveBox().size() : cVector();
    if (center.moveBox().isFlat()) wrapSize.setZ(0);
    const pop::CallbackScope scope;
    cCritterArray found;
    for (const int slot : _pneighbours->slotsThatMayTouch(
             center.position(), CritterAccess::boundingRadius(center), wrapSize))
        if (_pcritters->isMember(slot) && center.touch(_pcritters->at(slot)))
            found.Add(_pcritters->at(slot));
    return found;
}

cCritterArray cBiota::touchArray(const cVector& point) const {
    return allThatPass(*_pcritters, [&](cCritter& critter) { return critter.touch(point); });
}
