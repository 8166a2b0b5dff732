// One tick's collisions: who is offered to whom, and in what order.
#pragma once

#include "framework/core/internal/collisions/broadphase.h"
#include "framework/core/internal/critterlist/crowding.h"
#include "framework/core/internal/critterlist/neighbourcache.h"

namespace pop {

class CollisionPhase {
public:
    CollisionPhase(CritterList& list, NeighbourCache& neighbours)
        : _critters(list), _neighbours(neighbours) {}
    /// `rules` is as in Launch.
    void run(int rules);

private:
    /// A critter as it was when the phase began. Bodies are in order of id.
    struct Body {
        int slot;
        Real reach; ///< infinite if it is offered every partner
        bool meetsAll;
        bool feelsTouch; ///< its class overrides onTouch
        bool swept;
        bool wallPriority; ///< its priority is CP_WALL, so as in the book, its pairs come first
        bool stopped;      ///< its sweep has hit something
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
        cVector travel;        ///< of the bullet, as seen from what it hits
        cVector contactOffset; ///< of the bullet from what it hits
    };
    /// Two bodies that have touched.
    struct Touch {
        int newer;
        int older;
        int order; ///< in which they were noted
    };

    // Choosing, in collisionphase_gather.cpp.
    void gatherBodies(int rules);
    void addBalls(const cCritter& critter, int body, Real margin);
    bool addBallsAlongWall(const cCritter& wall, int body, Real margin);
    void addGhosts(const cRealBox& box);
    void gatherCandidates();
    void hintIfCostly();

    // Sweeping, in collisionphase_sweep.cpp.
    void findHits();
    void resolveHit(const Hit& hit);

    // Calling, in collisionphase.cpp.
    void offerPairs(bool withWalls);
    void offerDistant(int newer, int firstOlder, int endOlder, bool withWalls);
    int cornerRank(const Candidate& pair) const;
    bool offer(int newer, int older, Real gap);
    bool introduce(int newer, int older, Real gap);
    void inspect(int slot, const std::type_info& partner, const char* callback);

    // Touching, in collisionphase_touch.cpp.
    bool wantsTouch(int newer, int older) const {
        return _bodies[newer].feelsTouch || _bodies[older].feelsTouch;
    }
    void findOverlaps();
    void noteBounce(int newer, int older);
    void noteTouch(int newer, int older);
    void reportTouches();
    void callOnTouch(int body, int other);

    /// Null once the critter has left the game.
    cCritter* critterOf(int body) const { return _critters.at(_bodies[body].slot); }

    CritterList& _critters;
    NeighbourCache& _neighbours;
    BroadPhase _broadPhase;
    GrowthWatch _growth;
    std::vector<Body> _bodies;
    std::vector<int> _unlimited; ///< the bodies that are offered every partner
    bool _anyWall = false;
    bool _anyFeelsTouch = false;
    std::vector<BroadPhase::Ball> _balls;
    std::vector<Candidate> _candidates;
    std::array<std::vector<Candidate>, 2> _corners; ///< left until later, by their cornerRank
    bool _facesFirst = false;
    std::vector<Hit> _hits;
    std::vector<Touch> _touches;
};

} // namespace pop
