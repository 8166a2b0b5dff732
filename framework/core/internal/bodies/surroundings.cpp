#include "framework/core/internal/bodies/surroundings.h"

#include "framework/base/internal/neverdestroyed.h"
#include "framework/core/internal/critteraccess.h"

#include <algorithm>
#include <functional>
#include <limits>

namespace pop {

void Surroundings::add(const cCritter& owner, const Bounds& region) {
    CritterAccess::gatherSolids(owner, region, _solids);
    _owners.resize(_solids.size(), const_cast<cCritter*>(&owner));
}

void Surroundings::addEdge(const Solid& solid) {
    _solids.push_back(solid);
    _owners.push_back(nullptr);
}

void Surroundings::gatherAfresh(const Bounds& region) {
    _solids.clear();
    _owners.clear();
    gather(region.widened(4 * slop));
}

std::optional<Surroundings::Hit>
Surroundings::firstHit(const BodyShape& shape, const cVector& travel, const Vertical& vertical) {
    if (travel.isZero() || !travel.isFinite()) return std::nullopt;
    // A long way is searched a stretch at a time, since the region round all of it may be huge.
    constexpr Real stretchLength = 4;
    constexpr Real mostStretches = 1000;
    const int stretches =
        1 + static_cast<int>(std::min(mostStretches, travel.magnitude() / stretchLength));
    const cVector stretch = travel / static_cast<Real>(stretches);
    std::optional<Hit> first;
    for (int done = 0; done < stretches; ++done) {
        if (first && first->overlapTime * stretches < done) break;
        gatherAfresh(shape.movedBy(static_cast<Real>(done) * stretch).bounds().swept(stretch));
        for (std::size_t index = 0; index < _solids.size(); ++index) {
            const Solid& solid = _solids[index];
            const std::optional<Impact> impact = sweep(shape, travel, solid);
            if (!impact || (first && impact->overlapTime >= first->overlapTime)) continue;
            if (solid.oneWay && (impact->overlapTime < 0 || !vertical.facesUp(impact->normal)))
                continue;
            first = Hit{*impact, _owners[index], solid.oneWay};
        }
    }
    return first;
}

Real Surroundings::gap(const BodyShape& shape, bool withOneWay) {
    gatherAfresh(shape.bounds());
    Real least = std::numeric_limits<Real>::infinity();
    for (const Solid& solid : _solids)
        if (withOneWay || !solid.oneWay) least = std::min(least, separation(shape, solid).gap);
    return least;
}

// No single solid can tell the way out, since its nearest face may be against another solid. So
// places are tried in every direction, farther and farther off.
cVector Surroundings::wayOut(const BodyShape& shape, const Vertical& vertical) {
    const auto isFree = [&](const cVector& shift) {
        return gap(shape.movedBy(shift), false) >= -slop;
    };
    if (isFree({})) return {};
    // The ground of a model has no thickness, and nothing but emptiness below it. So a shape that
    // is sunk in that goes up, unless the way down is far shorter.
    const bool thin = std::any_of(_solids.begin(), _solids.end(), std::mem_fn(&Solid::isThin));
    const bool flat = shape.half.z() >= Solid::endless;
    const Real longestStep = std::min(shape.half.x(), shape.half.y()) / 2;
    constexpr int mostSteps = 40;
    constexpr std::array<Real, 3> parts = {0, 1, -1};
    Real distance = 2 * slop;
    for (int step = 0; step < mostSteps; ++step) {
        distance += std::min(distance, longestStep);
        std::optional<cVector> best;
        for (int index = 1; index < (flat ? 9 : 27); ++index) {
            cVector shift =
                distance * cVector(parts[index / 3 % 3], parts[index % 3], parts[index / 9]);
            if (thin && shift % vertical.up < 0) shift *= 0.2f;
            if (!isFree(shift)) continue;
            if (const std::optional<Hit> back = firstHit(shape.movedBy(shift), -shift, vertical))
                shift *= 1 - std::max(back->touchTime, 0.0f);
            if (!best || shift.magnitude() < best->magnitude() - slop) best = shift;
        }
        if (best) return *best;
    }
    return {};
}

SolidsOf& SolidsOf::critter(const cCritter& owner) {
    static NeverDestroyed<SolidsOf> solids;
    (*solids)._owner = &owner;
    return *solids;
}

} // namespace pop
