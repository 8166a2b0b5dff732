#pragma once

#include "framework/base/managed.h"
#include "framework/base/object.h"
#include "framework/base/real.h"

class cBiota;

namespace pop {
class BoxPhase;
class CollisionPhase;
class World;
} // namespace pop

/// Runs a game's collisions. Once a tick, for each pair of critters, it calls collide on the one
/// with the higher priority. If the priorities are equal, it calls the newer critter's.
class cCollider : public pop::Managed {
public:
    /// The values that cCritter::collidesWith returns, which is called again in every tick.
    /// COLLIDEASCALLER asks for this critter's collide to be called, COLLIDEASARG for the other's,
    /// COLLIDEEITHERWAY for either, and DONTCOLLIDE for neither.
    static constexpr int COLLIDEASARG = -1, COLLIDEEITHERWAY = 0, COLLIDEASCALLER = 1,
                         DONTCOLLIDE = 2;
    /// The built-in priorities, for cCritter::setCollidePriority. Of two critters, only the one
    /// with the higher priority has its collide called.
    static inline Real CP_MINIMUM = 0, CP_CRITTER = 100, CP_PLAYER = 200, CP_SILVERBULLET = 300,
                       CP_BULLET = 400, CP_WALL = 500, CP_MAXIMUM = 1e6f;

    ~cCollider() override;

    /// Runs one tick's collisions. First, critters that have called setBox make their moves. Then
    /// come the hits of swept critters, such as bullets, earliest first; then the pairs that
    /// include a wall; and then all other pairs.
    void iterateCollide();
    /// Does nothing. The textbook calls it after changing a collision priority, but in Popkit such
    /// a change takes effect by itself.
    void build(cBiota* /*pbiota*/) {}

private:
    friend class pop::World;
    explicit cCollider(cBiota& biota);

    cBiota& _biota;
    std::unique_ptr<pop::BoxPhase> _pboxes;
    std::unique_ptr<pop::CollisionPhase> _pspare; ///< keeps its buffers from tick to tick
};
