#include "framework/core/internal/bodies/obstacles.h"

#include "framework/core/internal/critteraccess.h"

namespace pop {

void Obstacles::clear() {
    _small.clear();
    _large.clear();
    _widest = _drift = 0;
}

void Obstacles::include(cCritter& critter) {
    constexpr Real largeRadius = 4;
    const Real radius = CritterAccess::boundingRadius(critter);
    if (radius > largeRadius) return _large.push_back(&critter);
    _small.push_back({0, 0, &critter});
    _widest = std::max(_widest, radius);
}

void Obstacles::sort() {
    for (Entry& entry : _small) {
        entry.x = entry.critter->oldposition().x();
        entry.y = entry.critter->oldposition().y();
        noteMove(*entry.critter);
    }
    std::sort(_small.begin(), _small.end(), [](const Entry& a, const Entry& b) {
        return std::pair(a.x, a.critter->id()) < std::pair(b.x, b.critter->id());
    });
}

void Obstacles::noteMove(const cCritter& critter) {
    _drift = std::max(_drift, critter.distanceTo(critter.oldposition()));
}

Bounds Obstacles::boundsOf(const cCritter& critter) {
    const Real radius = CritterAccess::boundingRadius(critter);
    return Bounds::around(critter.position(), {radius, radius, radius});
}

Surroundings& Obstacles::around(cCritter& box) {
    _box = &box;
    return *this;
}

bool Obstacles::meet(cCritter& box, cCritter& obstacle) {
    return &box != &obstacle && box.solid() && !CritterAccess::rideTogether(box, obstacle) &&
           box.collidesWith(&obstacle) != cCollider::DONTCOLLIDE &&
           obstacle.collidesWith(&box) != cCollider::DONTCOLLIDE;
}

void Obstacles::gather(const Bounds& region) {
    forEachNear(region, [&](cCritter& critter) {
        if (meet(*_box, critter)) add(critter, region);
    });
    if (_box->wrapflag() != cCritter::WRAP) gatherEdges(region);
}

// Each side of the movebox is a slab that covers all of the region beyond it.
void Obstacles::gatherEdges(const Bounds& region) {
    const cRealBox& room = _box->moveBox();
    for (int axis = 0; axis < (room.isFlat() ? 2 : 3); ++axis) {
        Bounds below = region.widened(1);
        Bounds above = below;
        below.hi[axis] = room.locorner()[axis];
        above.lo[axis] = room.hicorner()[axis];
        if (region.lo[axis] <= below.hi[axis]) addEdge(Solid::fromBounds(below));
        if (region.hi[axis] >= above.lo[axis]) addEdge(Solid::fromBounds(above));
    }
}

} // namespace pop
