#include "listeners/player/spaceship.h"

#include "framework/core/critter.h"
#include "listeners/player/steering.h"

IMPLEMENT_SERIAL(cListenerSpaceship, cListener, 0)

void cListenerSpaceship::install(cCritter* pcritter) {
    cListener::install(pcritter);
    pcritter->setAttitudeToMotionLock(FALSE);
}

void cListenerSpaceship::listen(Real dt, cCritter* pcritter) {
    const Real thrust = pop::readThrottle(*pcritter) * pcritter->listeneracceleration();
    pcritter->addAcceleration(thrust * pcritter->attitudeTangent());

    // rotateAttitude takes the ship's own axes: x is ahead, y is to its left, and z is up.
    const pop::Steering steering = pop::readSteering(*this, dt, *pcritter);
    if (steering.yaw != 0) pcritter->rotateAttitude(cSpin(steering.yaw, cVector::ZAXIS));
    if (steering.pitch != 0) pcritter->rotateAttitude(cSpin(steering.pitch, cVector::YAXIS));
    if (steering.roll != 0) pcritter->rotateAttitude(cSpin(-steering.roll, cVector::XAXIS));
}

pop::KeyHints cListenerSpaceship::keyHints(cCritter* pcritter) const {
    return pop::steeringHints(*pcritter, {{VK_UP, VK_DOWN}, "thrust and reverse"});
}
