#include "listeners/player/hopper.h"

#include "framework/base/archivetypes.h"
#include "framework/game/game.h"

IMPLEMENT_SERIAL(cListenerHopper, cListener, 0)

void pop::HoppingListener::hop(cCritter& critter, int key) {
    const cController& controller = *critter.pgame()->pcontroller();
    if (critter.age() < _lasthopage) _lasthopage = -_hopagainwait; // the game has restarted
    const bool thrusting = controller.keyonplain(key) && controller.keystateage(key) < _hopuptime &&
                           critter.age() > _lasthopage + _hopagainwait;
    if (thrusting) critter.addAcceleration(critter.listeneracceleration() * cVector::YAXIS);
    if (_hopping && !thrusting) _lasthopage = critter.age();
    _hopping = thrusting;
}

void cListenerHopper::listen(Real /*dt*/, cCritter* pcritter) {
    const cController* pcontroller = pcritter->pgame()->pcontroller();
    const bool in3D = pcritter->in3DWorld();
    const int hopKey = in3D ? VK_PAGEUP : VK_UP;

    // While the hop key is held, the critter keeps the way that it had on.
    cVector velocity = pcritter->velocity();
    if (!pcontroller->keyonplain(hopKey)) velocity.set(0, velocity.y(), 0);
    if (pcontroller->keyonplain(VK_LEFT)) velocity[0] = -_walkspeed;
    if (pcontroller->keyonplain(VK_RIGHT)) velocity[0] = _walkspeed;
    if (in3D && pcontroller->keyonplain(VK_UP)) velocity[2] = -_walkspeed;
    if (in3D && pcontroller->keyonplain(VK_DOWN)) velocity[2] = _walkspeed;
    pcritter->setVelocity(velocity);

    pcritter->setAcceleration(cVector(0, pcritter->acceleration().y()));
    hop(*pcritter, hopKey);
    if (pcritter->attitudetomotionlock()) pcritter->copyMotionMatrixToAttitudeMatrix();
}

void pop::HoppingListener::Serialize(CArchive& ar) {
    ar.transfer(_hopuptime, _hopagainwait, _lasthopage, _hopping);
}

void cListenerHopper::Serialize(CArchive& ar) {
    HoppingListener::Serialize(ar);
    ar.transfer(_walkspeed);
}

pop::KeyHints cListenerHopper::keyHints(cCritter* pcritter) const {
    if (pcritter->in3DWorld()) return {{pop::arrowKeys(), "walk"}, {{VK_PAGEUP}, "hop"}};
    return {{{VK_LEFT, VK_RIGHT}, "walk"}, {{VK_UP}, "hop"}};
}
