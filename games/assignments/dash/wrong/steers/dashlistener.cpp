// A wrong answer: the arrows turn it round in the middle of a dash.
#include "dashlistener.h"

void cListenerDash::listen(Real /*dt*/, cCritter* pcritter) {
    const cController* pkeys = pcritter->pgame()->pcontroller();
    const int walk = pkeys->keyonplain(VK_RIGHT) - pkeys->keyonplain(VK_LEFT);
    if (_ticksleft > 0) --_ticksleft;
    if (walk != 0) _facing = walk;
    if (_ticksleft == 0 && pkeys->keyonplainsingle(VK_SPACE)) _ticksleft = DASHTICKS + RESTTICKS;

    const bool dashing = _ticksleft > RESTTICKS;
    pcritter->setMaxspeed(DASHSPEED);
    pcritter->setVelocity(cVector(dashing ? DASHSPEED * _facing : WALKSPEED * walk, 0));
}
