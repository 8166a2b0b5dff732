// A wrong answer: it jumps the whole way at once.
#include "dashlistener.h"

void cListenerDash::listen(Real /*dt*/, cCritter* pcritter) {
    const cController* pkeys = pcritter->pgame()->pcontroller();
    const int walk = pkeys->keyonplain(VK_RIGHT) - pkeys->keyonplain(VK_LEFT);
    if (_ticksleft > 0) --_ticksleft;
    if (_ticksleft <= RESTTICKS && walk != 0) _facing = walk;
    if (_ticksleft == 0 && pkeys->keyonplainsingle(VK_SPACE)) {
        _ticksleft = DASHTICKS + RESTTICKS;
        pcritter->moveTo(pcritter->position() + cVector(_facing * DASHSPEED * DASHTICKS / 60, 0));
    }

    const bool dashing = _ticksleft > RESTTICKS;
    pcritter->setVelocity(cVector(dashing ? 0 : WALKSPEED * walk, 0));
}
