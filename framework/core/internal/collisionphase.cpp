// Calling collide on the candidates. Any call may add, move or delete critters.
#include "framework/core/internal/collisionphase.h"

#include "framework/core/internal/activity.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/tracer.h"

#include <algorithm>
#include <limits>

namespace pop {

void CollisionPhase::run() {
    const Roster::Walk walk(_roster);
    gatherBodies(walk.slots());
    gatherCandidates();
    hintIfCostly();
    findHits();
    for (const Hit& hit : _hits) resolveHit(hit);
    if (std::any_of(_bodies.begin(), _bodies.end(), [](const Body& b) { return b.wallPriority; }))
        offerPairs(true);
    offerPairs(false);
}

void CollisionPhase::findHits() {
    _hits.clear();
    for (int index = 0; index < static_cast<int>(_candidates.size()); ++index) {
        const Candidate& pair = _candidates[index];
        const bool newerIsBullet = _bodies[pair.newer].swept;
        if (!newerIsBullet && !_bodies[pair.older].swept) continue;
        const int bulletIndex = newerIsBullet ? pair.newer : pair.older;
        const int otherIndex = newerIsBullet ? pair.older : pair.newer;
        if (_bodies[bulletIndex].travel.isZero()) continue;
        const cCritter& bullet = *critterOf(bulletIndex);
        const cCritter& other = *critterOf(otherIndex);
        // Seen from the other critter, only the bullet moves.
        const cVector travel = _bodies[bulletIndex].travel - _bodies[otherIndex].travel;
        const cVector start = other.wrappedOffsetTo(&bullet) - travel;
        if (const auto time = CritterAccess::firstContact(other, start, travel, bullet.radius()))
            _hits.push_back({*time, index, newerIsBullet, start + *time * travel});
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
    const bool onNearSide = offset.magnitude() < bullet->radius() + other->radius() &&
                            offset % (_bodies[bulletIndex].travel - _bodies[otherIndex].travel) < 0;
    constexpr Real justOverlapping = 0.99f;
    const cVector contact = onNearSide || CritterAccess::isWall(*other)
                                ? end
                                : end - offset + justOverlapping * hit.contactOffset;
    const cVector velocity = bullet->velocity();
    const bool wasDying = CritterAccess::isDying(*bullet);
    CritterAccess::place(*bullet, contact);

    pair.offered = true;
    const bool collided = offer(pair.newer, pair.older, 0);
    if (collided || !critterOf(bulletIndex) || bullet->position() != contact ||
        bullet->velocity() != velocity || CritterAccess::isDying(*bullet) != wasDying)
        _bodies[bulletIndex].stopped = _bodies[otherIndex].stopped = true;
    else
        CritterAccess::place(*bullet, end);
}

// Each body meets its older partners in order: those near it, and those that are offered everyone.
void CollisionPhase::offerPairs(bool withWalls) {
    constexpr Real distant = std::numeric_limits<Real>::infinity();
    auto candidate = _candidates.begin();
    for (int newer = 0; newer < static_cast<int>(_bodies.size()); ++newer) {
        const bool meetsAll = !_bodies[newer].reach;
        std::size_t farCount = 0;
        while (true) {
            const bool anyNear = candidate != _candidates.end() && candidate->newer == newer;
            const int nextNear = anyNear ? candidate->older : newer;
            const int nextFar = meetsAll                       ? static_cast<int>(farCount)
                                : farCount < _unlimited.size() ? _unlimited[farCount]
                                                               : newer;
            const int older = std::min(nextNear, nextFar);
            if (older >= newer) break;
            if (older == nextFar) ++farCount;
            const Candidate* nearby = older == nextNear ? &*candidate++ : nullptr;
            const bool hasWall = _bodies[newer].wallPriority || _bodies[older].wallPriority;
            if (hasWall == withWalls && !(nearby && nearby->offered))
                offer(newer, older, nearby ? nearby->gap : distant);
        }
    }
}

/// Returns what collide returned, or false if it was not called.
bool CollisionPhase::offer(int newer, int older, Real gap) {
    const auto reaches = [&](int body) { return gap <= _bodies[body].reach.value_or(gap); };
    const auto bothHere = [&] { return critterOf(newer) && critterOf(older); };
    if ((!reaches(newer) && !reaches(older)) || !bothHere()) return false;
    if (CritterAccess::rideTogether(*critterOf(newer), *critterOf(older))) return false;
    const int answer = critterOf(newer)->collidesWith(critterOf(older));
    if (answer == cCollider::DONTCOLLIDE || !bothHere()) return false;
    if (critterOf(older)->collidesWith(critterOf(newer)) == cCollider::DONTCOLLIDE) return false;

    const int caller = answer == cCollider::COLLIDEASARG ? older : newer;
    if (!reaches(caller) || !bothHere()) return false;
    return callCollide(caller, caller == newer ? older : newer);
}

bool CollisionPhase::callCollide(int caller, int argument) {
    cCritter& first = *critterOf(caller);
    cCritter& second = *critterOf(argument);
    activity.critterId = first.id();
    activity.critter = &typeid(first);
    const std::array<const std::type_info*, 2> types = {&typeid(first), &typeid(second)};
    const bool collided = first.collide(&second);

    for (const int body : {std::max(caller, argument), std::min(caller, argument)}) {
        cCritter* critter = critterOf(body);
        if (!critter) continue;
        CritterAccess::checkFinite(*critter, "collide");
        if (Tracer::current)
            Tracer::current->noteCollision(*critter, *types[body == caller ? 1 : 0]);
    }
    return collided;
}

} // namespace pop
