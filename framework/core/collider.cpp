#include "framework/core/collider.h"

#include "framework/core/biota.h"
#include "framework/core/internal/collisionphase.h"

cCollider::cCollider(cBiota& biota) : _biota(biota) {}

cCollider::~cCollider() = default;

void cCollider::iterateCollide() {
    // The spare is taken while it is in use, so a call from inside collide gets one of its own.
    std::unique_ptr<pop::CollisionPhase> phase = std::move(_pspare);
    if (!phase) phase = std::make_unique<pop::CollisionPhase>(*_biota._proster, *_biota._pcensus);
    phase->run();
    _pspare = std::move(phase);
}
