// Choosing a tick's candidates for collision. It is done once, before any collide is called.
#include "framework/base/log.h"
#include "framework/core/internal/collisionphase.h"
#include "framework/core/internal/critteraccess.h"

#include <algorithm>
#include <fmt/core.h>
#include <map>

namespace pop {

void CollisionPhase::gatherBodies(const std::vector<int>& slots) {
    _bodies.clear();
    for (const int slot : slots) {
        cCritter& critter = *_roster.at(slot);
        _bodies.push_back({critter.id(), slot, CritterAccess::collideReach(critter),
                           CritterAccess::sweptTravel(critter), CritterAccess::isSwept(critter),
                           critter.collidePriority() == cCollider::CP_WALL});
    }
    const auto older = [](const Body& a, const Body& b) { return a.id < b.id; };
    if (!std::is_sorted(_bodies.begin(), _bodies.end(), older))
        std::sort(_bodies.begin(), _bodies.end(), older);
    _unlimited.clear();
    for (int index = 0; index < static_cast<int>(_bodies.size()); ++index)
        if (!_bodies[index].reach) _unlimited.push_back(index);
}

// The ball holds the critter's whole path in this tick, and a little more to allow for rounding.
void CollisionPhase::addBalls(int index) {
    const cCritter& critter = *critterOf(index);
    const cVector halfPath = (critter.position() - critter.oldposition()) / 2;
    const cVector center = critter.position() - halfPath;
    const Real extent = std::max(CritterAccess::boundingRadius(critter), 0.0f) +
                        halfPath.magnitude() + _bodies[index].reach.value_or(0);
    const Real radius = 1.001f * extent + 1e-6f * center.magnitude();
    if (!center.isFinite() || std::isnan(radius)) return;

    const std::size_t first = _balls.size();
    _balls.push_back({center, radius, index});
    if (critter.wrapflag() != cCritter::WRAP) return;
    const cRealBox& box = critter.moveBox();
    for (int axis = 0; axis < (box.isFlat() ? 2 : 3); ++axis) {
        const std::size_t end = _balls.size();
        for (const Real side : {-1.0f, 1.0f}) {
            if (side * (center[axis] - box.center()[axis]) + radius < box.size()[axis] / 2)
                continue;
            for (std::size_t each = first; each < end; ++each) {
                BroadPhase::Ball ghost = _balls[each];
                ghost.center[axis] -= side * box.size()[axis];
                _balls.push_back(ghost);
            }
        }
    }
}

void CollisionPhase::gatherCandidates() {
    _balls.clear();
    for (int index = 0; index < static_cast<int>(_bodies.size()); ++index) addBalls(index);
    _candidates.clear();
    for (const auto& [newer, older] : _broadPhase.overlaps(_balls)) {
        const cCritter& a = *critterOf(newer);
        const cCritter& b = *critterOf(older);
        const bool withWall = CritterAccess::isWall(a) || CritterAccess::isWall(b);
        const Real gap = a.wrappedOffsetTo(&b).magnitude() - (a.radius() + b.radius());
        _candidates.push_back({newer, older, withWall ? 0 : gap});
    }
}

void CollisionPhase::hintIfCostly() const {
    constexpr std::size_t costlyOffers = 250'000; // a few milliseconds a tick
    if (_unlimited.size() * _bodies.size() < costlyOffers) return;
    if (!isFirstWarning("collide reach")) return;
    std::map<std::string, int> countByClass;
    for (const int index : _unlimited) ++countByClass[className(*critterOf(index))];
    const auto most =
        std::max_element(countByClass.begin(), countByClass.end(),
                         [](const auto& a, const auto& b) { return a.second < b.second; });
    warn(fmt::format("{1} critters of class {0} are each offered every other critter in every "
                     "tick, which is slow. If {0}::collide acts only on what it touches, call "
                     "setCollideReach(0) in its constructor.",
                     most->first, most->second));
}

} // namespace pop
