// Finding the pairs that touched in this tick, and calling onTouch on both critters of each.
#include "framework/base/internal/activity.h"
#include "framework/core/internal/bodies/contacts.h"
#include "framework/core/internal/collisions/collisionphase.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/tracing/tracer.h"

#include <algorithm>

namespace pop {

// It is asked before the bounces, which leave no pair overlapping.
void CollisionPhase::findOverlaps() {
    for (const Candidate& pair : _candidates) {
        if (pair.gap > 0 || !wantsTouch(pair.newer, pair.older)) continue;
        cCritter* newer = critterOf(pair.newer);
        cCritter* older = critterOf(pair.older);
        // Both are asked, since either may have a shape of its own.
        if (newer && older && !(newer->isWall() && older->isWall()) && newer->touch(older) &&
            older->touch(newer))
            noteTouch(pair.newer, pair.older);
    }
}

// An override of collide may return TRUE from afar, which is no touch. A bounce leaves the two
// only just apart.
void CollisionPhase::noteBounce(int newer, int older) {
    const cCritter* first = critterOf(newer);
    const cCritter* second = critterOf(older);
    if (!first || !second) return;
    if (second->isWall() || (CritterAccess::box(*second) && !first->isWall()))
        std::swap(first, second);
    if (CritterAccess::box(*first) || CritterAccess::box(*second)) {
        if (isInContact(*second, *first)) noteTouch(newer, older);
        return;
    }
    const Real gap = CritterAccess::distanceFromSurface(*first, *second) - second->radius();
    if (gap <= 0.01f * second->radius()) noteTouch(newer, older);
}

void CollisionPhase::noteTouch(int newer, int older) {
    _touches.push_back({newer, older, static_cast<int>(_touches.size())});
}

void CollisionPhase::reportTouches() {
    // A pair may have been noted more than once. Only its first note is kept.
    const auto pairOf = [](const Touch& touch) { return std::pair(touch.newer, touch.older); };
    std::sort(_touches.begin(), _touches.end(), [&](const Touch& a, const Touch& b) {
        return std::pair(pairOf(a), a.order) < std::pair(pairOf(b), b.order);
    });
    _touches.erase(
        std::unique(_touches.begin(), _touches.end(),
                    [&](const Touch& a, const Touch& b) { return pairOf(a) == pairOf(b); }),
        _touches.end());
    std::sort(_touches.begin(), _touches.end(),
              [](const Touch& a, const Touch& b) { return a.order < b.order; });
    for (const Touch& touch : _touches) {
        callOnTouch(touch.newer, touch.older);
        callOnTouch(touch.older, touch.newer);
    }
}

void CollisionPhase::callOnTouch(int body, int other) {
    cCritter* critter = critterOf(body);
    cCritter* partner = critterOf(other);
    if (!critter || !partner || !_bodies[body].feelsTouch) return;
    const std::type_info& type = typeid(*critter); // now, since onTouch may destroy it
    const std::type_info& partnerType = typeid(*partner);
    activity.critterId = critter->id();
    activity.critter = &type;
    if (Tracer::current) Tracer::current->beginMeeting(*critter, *partner);
    runMethod(*critter, "onTouch", [&] { critter->onTouch(partner); });
    inspect(_bodies[body].slot, partnerType, "onTouch");
    inspect(_bodies[other].slot, type, "onTouch");
}

} // namespace pop
