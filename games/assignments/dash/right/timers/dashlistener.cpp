// Another right answer: a press of Space starts two timers at once, so it counts no ticks itself.
#include "dashlistener.h"

void cListenerDash::listen(Real dt, cCritter* pcritter) {
    const cController* pkeys = pcritter->pgame()->pcontroller();

    _dash.tick();
    _recharge.tick();
    if (pkeys->keyonplainsingle(VK_SPACE) && !_recharge.running()) {
        // A timer takes seconds, and each tick lasts for dt seconds.
        _dash.start(DASHTICKS * dt);
        _recharge.start((DASHTICKS + RESTTICKS) * dt);
    }

    pcritter->setMaxspeed(DASHSPEED);
    // The arrows are not read during a dash, so they can neither steer it nor turn the runner.
    if (_dash.running())
        pcritter->setVelocity(DASHSPEED * _facing);
    else
        pcritter->setVelocity(walk(pkeys));
}

cVector cListenerDash::walk(const cController* pkeys) {
    const bool left = pkeys->keyonplain(VK_LEFT);
    const bool right = pkeys->keyonplain(VK_RIGHT);
    if (!left && !right) return cVector(0, 0);

    // With both arrows held, the runner keeps on the way that it was facing.
    if (left != right) _facing = cVector(left ? -1 : 1, 0);
    return WALKSPEED * _facing;
}
