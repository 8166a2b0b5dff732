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

/// Calls collide once a tick for each pair of critters, on the one of higher priority. If the
/// priorities are equal, the newer critter is the caller.
class cCollider : public pop::Managed {
public:
    /// The answers that cCritter::collidesWith can give. It is asked afresh in every tick.
    static constexpr int COLLIDEASARG = -1, COLLIDEEITHERWAY = 0, COLLIDEASCALLER = 1,
                         DONTCOLLIDE = 2;
    static inline Real CP_MINIMUM = 0, CP_CRITTER = 100, CP_PLAYER = 200, CP_SILVERBULLET = 300,
                       CP_BULLET = 400, CP_WALL = 500, CP_MAXIMUM = 1e6f;

    ~cCollider() override;

    /// The boxes make their moves. Then come swept critters' hits, earliest first; then pairs with
    /// a wall; then the rest.
    void iterateCollide();
    /// The book's way to make changed priorities count. Here they always do, so it has no work.
    void build(cBiota* /*pbiota*/) {}

private:
    friend class pop::World;
    explicit cCollider(cBiota& biota);

    cBiota& _biota;
    std::unique_ptr<pop::BoxPhase> _pboxes;
    std::unique_ptr<pop::CollisionPhase> _pspare; ///< keeps its buffers from tick to tick
};
