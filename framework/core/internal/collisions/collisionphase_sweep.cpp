// A bullet meets what is on its path, earliest first, however far it has gone in the tick.
#include "framework/core/internal/collisions/collisionphase.h"
#include "framework/core/internal/critteraccess.h"

#include <algorithm>

namespace pop {

void CollisionPhase::findHits() {
    _hits.clear();
    for (int index = 0; index < static_cast<int>(_candidates.size()); ++index) {
        const Candidate& pair = _candidates[index];
        const bool newerIsBullet = _bodies[pair.newer].swept;
        if (!newerIsBullet && !_bodies[pair.older].swept) continue;
        const int bulletIndex = newerIsBullet ? pair.newer : pair.older;
        const int otherIndex = newerIsBullet ? pair.older : pair.newer;
        const cCritter& bullet = *critterOf(bulletIndex);
        const cCritter& other = *critterOf(otherIndex);
        if (CritterAccess::sweptTravel(bullet).isZero()) continue;
        // Seen from the other critter, only the bullet moves.
        const cVector travel =
            CritterAccess::sweptTravel(bullet) - CritterAccess::sweptTravel(other);
        const cVector start = other.wrappedOffsetTo(&bullet) - travel;
        if (const auto time = CritterAccess::firstContact(other, start, travel, bullet.radius()))
            _hits.push_back({*time, index, newerIsBullet, travel, start + *time * travel});
    }
    std::sort(_hits.begin(), _hits.end(), [](const Hit& a, const Hit& b) {
        return a.time != b.time ? a.time < b.time : a.candidate < b.candidate;
    });
}

void CollisionPhase::resolveHit(const Hit& hit) {
    Candidate& pair = _candidates[hit.candidate];
    const int bulletIndex = hit.newerIsBullet ? pair.newer : pair.older;
    const int otherIndex = hit.newerIsBullet ? pair.older : pair.newer;
    cCritter* bullet = critterOf(bulletIndex);
    const cCritter* other = critterOf(otherIndex);
    if (!bullet || !other || _bodies[bulletIndex].stopped) return;
    if (_bodies[otherIndex].swept && _bodies[otherIndex].stopped) return;

    // A bullet that has ended its move on the near side of what it hit is left there, as in the
    // book. One that has gone through is brought back. A wall does that for itself.
    const cVector end = bullet->position();
    const cVector offset = other->wrappedOffsetTo(bullet);
    const bool onNearSide = !CritterAccess::box(*other) &&
                            offset.magnitude() < bullet->radius() + other->radius() &&
                            offset % hit.travel < 0;
    constexpr Real justOverlapping = 0.99f;
    const cVector contact =
        onNearSide || other->isWall() ? end : end - offset + justOverlapping * hit.contactOffset;
    const cVector velocity = bullet->velocity();
    const bool wasDying = CritterAccess::isDying(*bullet);
    CritterAccess::place(*bullet, contact);

    pair.offered = true;
    if (wantsTouch(pair.newer, pair.older)) noteTouch(pair.newer, pair.older);
    const bool collided = offer(pair.newer, pair.older, 0);
    if (collided || !critterOf(bulletIndex) || bullet->position() != contact ||
        bullet->velocity() != velocity || CritterAccess::isDying(*bullet) != wasDying)
        _bodies[bulletIndex].stopped = _bodies[otherIndex].stopped = true;
    else
        CritterAccess::place(*bullet, end);
}

} // namespace pop
