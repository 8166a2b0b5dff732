#include "listeners/player/scooteryhopper.h"

#include "framework/game/game.h"
#include "listeners/player/steering.h"

IMPLEMENT_SERIAL(cListenerScooterYHopper, cListener, 0)

void cListenerScooterYHopper::listen(Real dt, cCritter* pcritter) {
    const cController* pcontroller = pcritter->pgame()->pcontroller();
    Real speed = 0;
    if (pcontroller->keyonplain(VK_UP)) speed = pcritter->maxspeed();
    if (pcontroller->keyonplain(VK_DOWN)) speed = -pcritter->maxspeed();

    const Real climb = pcritter->velocity().y();
    const auto setVelocityKeepingClimb = [&](const cVector& velocity) {
        pcritter->setVelocity(cVector(velocity.x(), climb, velocity.z()));
    };
    setVelocityKeepingClimb(speed * pcritter->attitudeTangent());
    pop::steerVehicle(*pcritter, {.yaw = pop::readSteering(*this, dt, *pcritter).yaw}, speed < 0);
    setVelocityKeepingClimb(pcritter->velocity());

    if (pcritter->in3DWorld()) hop(*pcritter, VK_PAGEUP);
}

pop::KeyHints cListenerScooterYHopper::keyHints(cCritter* /*pcritter*/) const {
    return {
        {{VK_UP, VK_DOWN}, "run and back up"}, {{VK_LEFT, VK_RIGHT}, "turn"}, {{VK_PAGEUP}, "hop"}};
}
