#include "listeners/player/car.h"

#include "framework/core/critter.h"
#include "listeners/player/steering.h"

IMPLEMENT_SERIAL(cListenerCar, cListener, 0)

void cListenerCar::listen(Real dt, cCritter* pcritter) {
    const cVector ahead = pcritter->attitudeTangent();
    pcritter->addAcceleration(pop::readThrottle(*pcritter) * pcritter->listeneracceleration() *
                              ahead);

    const bool inReverse = pcritter->tangent() % ahead < 0;
    pop::steerVehicle(*pcritter, pop::readSteering(*this, dt, *pcritter), inReverse);
}

pop::KeyHints cListenerCar::keyHints(cCritter* pcritter) const {
    return pop::steeringHints(*pcritter, {{VK_UP, VK_DOWN}, "speed up and brake"});
}
