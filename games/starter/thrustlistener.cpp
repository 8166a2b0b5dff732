#include "thrustlistener.h"

// Popkit calls this 60 times a second, just before the critter moves.
void cListenerThrust::listen(Real /*dt*/, cCritter* pcritter) {
    const cController* pcontroller = pcritter->pgame()->pcontroller();

    if (pcontroller->keyonplain(VK_LEFT)) pcritter->addAcceleration(cVector(-_thrust, 0));
    if (pcontroller->keyonplain(VK_RIGHT)) pcritter->addAcceleration(cVector(_thrust, 0));
    if (pcontroller->keyonplain(VK_UP)) pcritter->addAcceleration(cVector(0, _thrust));
    if (pcontroller->keyonplain(VK_DOWN)) pcritter->addAcceleration(cVector(0, -_thrust));
}
