#include "thrustlistener.h"

IMPLEMENT_SERIAL(cListenerThrust, cListener, 0)

// Popkit calls this 60 times a second, just before the critter moves.
void cListenerThrust::listen(Real /*dt*/, cCritter* pcritter) {
    const cController* pcontroller = pcritter->pgame()->pcontroller();
    const Real thrust = 24; // units a second, gained in each second

    if (pcontroller->keyonplain(VK_LEFT)) pcritter->addAcceleration(cVector(-thrust, 0));
    if (pcontroller->keyonplain(VK_RIGHT)) pcritter->addAcceleration(cVector(thrust, 0));
    if (pcontroller->keyonplain(VK_UP)) pcritter->addAcceleration(cVector(0, thrust));
    if (pcontroller->keyonplain(VK_DOWN)) pcritter->addAcceleration(cVector(0, -thrust));
}
