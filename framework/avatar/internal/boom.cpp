#include "framework/avatar/internal/boom.h"

#include "framework/base/internal/neverdestroyed.h"
#include "framework/core/internal/bodies/obstacles.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/critters/wall.h"

namespace pop {

namespace {

constexpr Real cameraRadius = 0.25f;

bool blocksCamera(const cCritter& critter, const cCritter& target) {
    return critter.isWall() && &critter != &target && critter.visible() && critter.solid();
}

} // namespace

Boom& Boom::of(const cCritter& target) {
    static NeverDestroyed<Boom> boom;
    (*boom)._target = &target;
    (*boom)._walls.clear();
    const cBiota& biota = *target.pownerbiota();
    for (int index = 0; index < biota.GetSize(); ++index)
        if (blocksCamera(*biota[index], target)) (*boom)._walls.push_back(biota[index]);
    return *boom;
}

void Boom::gather(const Bounds& region) {
    for (const cCritter* pwall : _walls)
        if (Obstacles::boundsOf(*pwall).overlaps(region)) add(*pwall, region);
}

std::optional<Surroundings::Hit> Boom::hitOnWay(const cVector& from, const cVector& travel) {
    // The camera's ball must fit wherever the target does, since it sets out from there.
    const cVector half = shapeOf(*_target).half;
    const Real radius =
        std::clamp(0.9f * std::min({half.x(), half.y(), half.z()}), 2 * slop, cameraRadius);
    return firstHit({from, {radius, radius, radius}, radius}, travel, {_target->upFrame().up()});
}

Real Boom::clearFraction(const cVector& from, const cVector& to) {
    const std::optional<Hit> hit = hitOnWay(from, to - from);
    return hit ? std::max(hit->touchTime, 0.0f) : 1;
}

// The boom slides along each ceiling, and keeps its level length.
Real Boom::duckNeeded(const cVector& aim, const cVector& eye) {
    constexpr int mostCeilings = 6;
    const cVector up = _target->upFrame().up();
    cVector place = aim;
    cVector travel = eye - aim;
    Real duck = 0;
    for (int count = 0; count < mostCeilings; ++count) {
        const std::optional<Hit> hit = hitOnWay(place, travel);
        if (!hit || hit->normal % up > -Vertical::steepest) break;
        const cVector done = std::max(hit->touchTime, 0.0f) * travel;
        place += done;
        travel -= done;
        const Real lower = (travel % hit->normal) / (up % hit->normal);
        travel -= lower * up;
        duck += lower;
    }
    // It never ducks below what it looks at.
    return std::clamp(duck, 0.0f, std::max((eye - aim) % up, 0.0f));
}

Real clearFractionOfOldRules(const OkRay& boom, const cCritter& target) {
    Real fraction = 1;
    for (cCritterWall* pwall : target.pownerbiota()->all<cCritterWall>()) {
        if (!blocksCamera(*pwall, target)) continue;
        const OkRay local = boom.transformed(pwall->attitude().inverse());
        const cRealBox padded = pwall->pskeleton()->outerBox(cameraRadius);
        const cRealBox& box = padded.inside(local.origin) ? *pwall->pskeleton() : padded;
        Real hit = 0;
        if (local.intersectsBox(box.locorner(), box.hicorner(), &hit) && hit > 0)
            fraction = std::min(fraction, hit);
    }
    return fraction;
}

} // namespace pop
