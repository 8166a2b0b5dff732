// Another right answer: it finds walls by a short line of sight, and steers only on the ground.
#include "sentrylistener.h"

void cListenerSentry::listen(Real dt, cCritter* pcritter) {
    if (dt == 0) return; // Time stands still on the title screen.
    const cVector here = pcritter->position();
    const cVector target = pcritter->pplayer()->position();
    _patienceLeft = sees(here, target) ? PATIENCE : std::max(_patienceLeft - dt, 0.0f);

    // In mid-air it has nothing to push against, so it leaves its motion to gravity.
    if (!pcritter->onGround()) return;
    const Real speed = isChasing() ? chase(here, target) : pace(here);
    pcritter->setVelocity(cVector(facing() * speed, pcritter->velocity().y()));
}

int cListenerSentry::facing() const {
    return _facesLeft ? -1 : 1;
}

bool cListenerSentry::isChasing() const {
    return _patienceLeft > 0;
}

bool cListenerSentry::sees(const cVector& eye, const cVector& target) const {
    // The dot product with a level direction is only the x part. Multiplying CONE by the distance
    // does the same job as dividing the arrow by it.
    const Real distance = eye.distanceTo(target);
    const Real ahead = facing() * (target.x() - eye.x());
    return distance <= RANGE && ahead >= CONE * distance && _pmap->isClearBetween(eye, target);
}

bool cListenerSentry::canGoOn(const cVector& here) const {
    // Its next foothold is under its own body, so it has room to pace even a single tile.
    const cVector nose = here + cVector(facing() * (WIDTH / 2 + 0.15f), 0);
    const cVector foothold = here + cVector(facing() * WIDTH / 4, -HEIGHT);
    return _pmap->isClearBetween(here, nose) && _pmap->isSolidAt(foothold);
}

Real cListenerSentry::pace(const cVector& here) {
    if (!canGoOn(here)) _facesLeft = !_facesLeft;
    return WALKSPEED;
}

Real cListenerSentry::chase(const cVector& here, const cVector& target) {
    // Right under the player, it would turn round in every tick if it did not stand still.
    const Real across = target.x() - here.x();
    if (std::abs(across) < WIDTH / 8) return 0;
    _facesLeft = across < 0;
    return canGoOn(here) ? CHASESPEED : 0;
}
