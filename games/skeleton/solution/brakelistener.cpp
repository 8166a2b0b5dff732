#include "brakelistener.h"

void cListenerBrake::listen(Real /*dt*/, cCritter* pcritter) {
    if (pcritter->pgame()->pcontroller()->keyon(VK_SPACE))
        pcritter->setVelocity(pcritter->velocity() / 2);
}
