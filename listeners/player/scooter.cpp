#include "listeners/player/scooter.h"

#include "framework/game/game.h"
#include "listeners/player/steering.h"

IMPLEMENT_SERIAL(cListenerScooter, cListener, 0)

void cListenerScooter::listen(Real dt, cCritter* pcritter) {
    const cController* pcontroller = pcritter->pgame()->pcontroller();
    Real speed = 0;
    if (pcontroller->keyonplain(VK_UP)) speed = pcritter->maxspeed();
    if (pcontroller->keyonplain(VK_DOWN)) speed = -pcritter->maxspeed();

    pcritter->setAcceleration(cVector::ZEROVECTOR);
    pcritter->setVelocity(speed * pcritter->attitudeTangent());
    pop::steerVehicle(*pcritter, pop::readSteering(*this, dt, *pcritter), speed < 0);
}

pop::KeyHints cListenerScooter::keyHints(cCritter* pcritter) const {
    return pop::steeringHints(*pcritter, {{VK_UP, VK_DOWN}, "drive and reverse"});
}
