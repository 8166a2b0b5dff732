// A wrong answer: it brakes only along x.
#include "brakelistener.h"

void cListenerBrake::listen(Real /*dt*/, cCritter* pcritter) {
    if (pcritter->pgame()->pcontroller()->keyon(VK_SPACE))
        pcritter->setVelocity(cVector(pcritter->velocity().x() / 2, pcritter->velocity().y()));
}
