// A wrong answer: it sets the vertical velocity to 0 in every tick, and so hardly falls.
#include "sentrylistener.h"

void cListenerSentry::listen(Real dt, cCritter* pcritter) {
    if (dt == 0) return; // Time stands still on the title screen, and when the game is over.
    _chase.tick();
    if (seesPlayer(pcritter)) _chase.start(PATIENCE);
    const Real speed = isChasing() ? chase(pcritter) : pace(pcritter);
    pcritter->setVelocity(cVector(_facing * speed, 0));
}

Real cListenerSentry::pace(cCritter* pcritter) {
    if (isBlocked(pcritter)) _facing = -_facing;
    return WALKSPEED;
}

Real cListenerSentry::chase(cCritter* pcritter) {
    const Real across = pcritter->pplayer()->position().x() - pcritter->position().x();
    // Without this, a sentry that is right under the player would turn round in every tick.
    if (std::abs(across) < 0.2f) return 0;
    _facing = across > 0 ? 1 : -1;
    return isBlocked(pcritter) ? 0 : CHASESPEED;
}

bool cListenerSentry::seesPlayer(cCritter* pcritter) const {
    cCritter* pplayer = pcritter->pplayer();
    const bool isAhead = pcritter->directionTo(pplayer) % cVector(_facing, 0) >= CONE;
    return isAhead && pcritter->distanceTo(pplayer) <= RANGE &&
           _pmap->isClearBetween(pcritter->position(), pplayer->position());
}

bool cListenerSentry::isBlocked(cCritter* pcritter) const {
    const cVector ahead = pcritter->position() + cVector(_facing * (WIDTH / 2 + 0.1f), 0);
    const cVector nextStep = ahead - cVector(0, HEIGHT / 2 + 0.1f);
    return _pmap->isSolidAt(ahead) || (pcritter->onGround() && !_pmap->isSolidAt(nextStep));
}

int cListenerSentry::facing() const {
    return _facing;
}

bool cListenerSentry::isChasing() const {
    return _chase.running();
}
