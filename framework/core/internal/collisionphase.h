// One tick's collisions: who is offered to whom, and in what order.
#pragma once

#include "framework/core/internal/broadphase.h"
#include "framework/core/internal/roster.h"

#include <optional>

namespace pop {

class CollisionPhase {
public:
    explicit CollisionPhase(Roster& roster) : _roster(roster) {}
    void run();

private:
    /// A critter as it was when the phase began. Bodies are in order of id.
    struct Body {
        int id;
        int slot;
        std::optional<Real> reach; ///< nothing if it is offered every partner
        cVector travel;
        bool swept;
        bool wallPriority;
        bool stopped = false; ///< its sweep has hit something
    };
    /// Two bodies that are near each other.
    struct Candidate {
        int newer;
        int older;
        Real gap; ///< between their surfaces; 0 if their paths may have crossed
        bool offered = false;
    };
    struct Hit {
        Real time; ///< 0..1 through the tick
        int candidate;
        bool newerIsBullet;
        cVector contactOffset; ///< of the bullet from what it hits
    };

    // Choosing, in collisionphase_gather.cpp.
    void gatherBodies(const std::vector<int>& slots);
    void gatherCandidates();
    void addBalls(int index);
    void hintIfCostly() const;

    // Calling, in collisionphase.cpp.
    void findHits();
    void resolveHit(const Hit& hit);
    void offerPairs(bool withWalls);
    bool offer(int newer, int older, Real gap);
    bool callCollide(int caller, int argument);
    /// Null once the critter has left the game.
    cCritter* critterOf(int body) const { return _roster.at(_bodies[body].slot); }

    Roster& _roster;
    BroadPhase _broadPhase;
    std::vector<Body> _bodies;
    std::vector<int> _unlimited; ///< the bodies that are offered every partner
    std::vector<BroadPhase::Ball> _balls;
    std::vector<Candidate> _candidates;
    std::vector<Hit> _hits;
};

} // namespace pop
