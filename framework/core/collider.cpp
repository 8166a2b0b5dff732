#include "framework/core/collider.h"

#include "framework/base/statics.h"
#include "framework/core/biota.h"
#include "framework/core/internal/bodies/boxphase.h"
#include "framework/core/internal/collisions/collisionphase.h"
#include "framework/core/internal/world.h"

POP_STATICS(cCollider, CP_MINIMUM, CP_CRITTER, CP_PLAYER, CP_SILVERBULLET, CP_BULLET, CP_WALL,
            CP_MAXIMUM)

cCollider::cCollider(cBiota& biota) : _biota(biota) {}

cCollider::~cCollider() = default;

void cCollider::iterateCollide() {
    if (const Real dt = std::exchange(_biota._boxesdt, 0.0f); dt > 0) {
        if (!_pboxes) _pboxes = std::make_unique<pop::BoxPhase>(*_biota._pcritters);
        _pboxes->run(dt);
    }
    // The spare is taken while it is in use, so a call from inside collide gets one of its own.
    std::unique_ptr<pop::CollisionPhase> phase = std::move(_pspare);
    if (!phase)
        phase = std::make_unique<pop::CollisionPhase>(*_biota._pcritters, *_biota._pneighbours);
    phase->run(_biota._world.rules);
    _pspare = std::move(phase);
}
