#include "dashlistener.h"

IMPLEMENT_SERIAL(cListenerDash, cListener, 0)

void cListenerDash::listen(Real /*dt*/, cCritter* pcritter) {
    const cController* pkeys = pcritter->pgame()->pcontroller();
    const int walk = pkeys->keyonplain(VK_RIGHT) - pkeys->keyonplain(VK_LEFT);
    if (_ticksleft > 0) --_ticksleft;
    if (_ticksleft <= RESTTICKS && walk != 0) _facing = walk;
    if (_ticksleft == 0 && pkeys->keyonplainsingle(VK_SPACE)) _ticksleft = DASHTICKS + RESTTICKS;

    const bool dashing = _ticksleft > RESTTICKS;
    pcritter->setTempMaxspeed(DASHSPEED);
    pcritter->setVelocity(cVector(dashing ? DASHSPEED * _facing : WALKSPEED * walk, 0));
}

void cListenerDash::Serialize(CArchive& ar) {
    ar.transfer(_facing, _ticksleft);
}
