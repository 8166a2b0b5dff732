// Calling collide on the candidates. Any call may add, move or delete critters.
#include "framework/core/internal/collisions/collisionphase.h"

#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/critterchecks.h"
#include "framework/core/internal/tracing/tracer.h"

#include <algorithm>
#include <limits>

namespace pop {

namespace {
constexpr Real distantGap = std::numeric_limits<Real>::infinity();
}

void CollisionPhase::run(int rules) {
    const CritterList::Walk walk(_critters);
    _touches.clear();
    gatherBodies(rules);
    gatherCandidates();
    hintIfCostly();
    findHits();
    const NeighbourCache::Phase phase(_neighbours);
    for (const Hit& hit : _hits) resolveHit(hit);
    if (_anyFeelsTouch) findOverlaps();
    _facesFirst = rules >= 4;
    for (std::vector<Candidate>& pairs : _corners) pairs.clear();
    if (_anyWall) offerPairs(true);
    for (const std::vector<Candidate>& pairs : _corners)
        for (const Candidate& pair : pairs) offer(pair.newer, pair.older, pair.gap);
    offerPairs(false);
    reportTouches();
    if (_unlimited.empty()) return;
    for (const Body& body : _bodies)
        if (cCritter* critter = _critters.at(body.slot))
            CritterChecks::checkFinite(*critter, "collide");
}

/// Returns what collide returned, or false if it was not called.
[[gnu::always_inline]] inline bool CollisionPhase::introduce(int newer, int older, Real gap) {
    const int newerSlot = _bodies[newer].slot;
    const int olderSlot = _bodies[older].slot;
    const auto bothHere = [&] { return _critters.at(newerSlot) && _critters.at(olderSlot); };
    if (!bothHere()) return false;
    cCritter* caller = _critters.at(newerSlot);
    cCritter* argument = _critters.at(olderSlot);
    if (CritterAccess::rideTogether(*caller, *argument)) return false;
    const int answer = caller->collidesWith(argument);
    if (answer == cCollider::DONTCOLLIDE || !bothHere()) return false;
    if (argument->collidesWith(caller) == cCollider::DONTCOLLIDE || !bothHere()) return false;
    const bool olderCalls = answer == cCollider::COLLIDEASARG;
    if (gap > _bodies[olderCalls ? older : newer].reach) return false;

    const std::type_info& newerType = typeid(*caller); // now, since collide may destroy it
    const std::type_info& olderType = typeid(*argument);
    if (olderCalls) std::swap(caller, argument);
    activity.critterId = caller->id();
    activity.critter = olderCalls ? &olderType : &newerType;
    if (Tracer::current) Tracer::current->beginMeeting(*caller, *argument);
    const bool collided = caller->collide(argument);
    markCallbackEdge();
    if (collided && bothHere()) CritterChecks::checkPriorities(*caller, *argument);
    if (collided && wantsTouch(newer, older)) noteBounce(newer, older);
    // Nothing comes of nearly every distant offer, so those are inspected once, when all are done.
    if (collided || gap != distantGap || Tracer::current) {
        inspect(newerSlot, olderType, "collide");
        inspect(olderSlot, newerType, "collide");
    }
    return collided;
}

bool CollisionPhase::offer(int newer, int older, Real gap) {
    const bool inReach = gap <= std::max(_bodies[newer].reach, _bodies[older].reach);
    return inReach && introduce(newer, older, gap);
}

void CollisionPhase::inspect(int slot, const std::type_info& partner, const char* callback) {
    cCritter* critter = _critters.at(slot);
    if (!critter) return;
    CritterChecks::checkFinite(*critter, callback);
    _neighbours.noteMove(slot);
    if (Tracer::current) Tracer::current->noteCollision(*critter, partner);
}

/// Offers a body those older ones in a range that are far from it, if either meets everyone.
void CollisionPhase::offerDistant(int newer, int firstOlder, int endOlder, bool withWalls) {
    const Body body = _bodies[newer];
    if (body.wallPriority && !withWalls) return;
    const auto meet = [&](int older) {
        if ((body.wallPriority || _bodies[older].wallPriority) == withWalls)
            introduce(newer, older, distantGap);
    };
    if (body.meetsAll) {
        for (int older = firstOlder; older < endOlder; ++older) meet(older);
        return;
    }
    for (auto older = std::lower_bound(_unlimited.begin(), _unlimited.end(), firstOlder);
         older != _unlimited.end() && *older < endOlder; ++older)
        meet(*older);
}

// Where two walls abut, the face of one pushes a ball clear of the corner of the other. So corners
// come last, and a row of walls is as smooth as one long wall.
int CollisionPhase::cornerRank(const Candidate& pair) const {
    const cCritter* a = critterOf(pair.newer);
    const cCritter* b = critterOf(pair.older);
    return a && b ? CritterAccess::cornerRank(*a, *b) + CritterAccess::cornerRank(*b, *a) : 0;
}

// Each body meets its older partners in order: those near it, and those that are offered everyone.
void CollisionPhase::offerPairs(bool withWalls) {
    const auto offerNear = [&](const Candidate& pair) {
        const bool hasWall = _bodies[pair.newer].wallPriority || _bodies[pair.older].wallPriority;
        if (hasWall != withWalls || pair.offered) return;
        if (const int rank = withWalls && _facesFirst ? cornerRank(pair) : 0; rank > 0)
            _corners[rank - 1].push_back(pair);
        else
            offer(pair.newer, pair.older, pair.gap);
    };
    if (_unlimited.empty()) {
        std::for_each(_candidates.begin(), _candidates.end(), offerNear);
        return;
    }
    auto candidate = _candidates.begin();
    for (int newer = 0; newer < static_cast<int>(_bodies.size()); ++newer) {
        int nextOlder = 0;
        for (; candidate != _candidates.end() && candidate->newer == newer; ++candidate) {
            offerDistant(newer, nextOlder, candidate->older, withWalls);
            offerNear(*candidate);
            nextOlder = candidate->older + 1;
        }
        offerDistant(newer, nextOlder, newer, withWalls);
    }
}

} // namespace pop
