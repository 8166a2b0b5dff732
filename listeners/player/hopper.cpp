#include "listeners/player/hopper.h"

#include "framework/base/archivetypes.h"
#include "framework/base/log.h"
#include "framework/game/game.h"

IMPLEMENT_SERIAL(cListenerHopper, cListener, 0)

namespace {

/// Warns if the hop's acceleration is too weak to beat gravity, as the default, 10, is against the
/// default gravity, 25. Call it before the hop is added, while the critter's acceleration comes
/// only from its forces.
void warnIfTooWeakToHop(const pop::HoppingListener& listener, const cCritter& critter) {
    const Real pull = -critter.acceleration().y();
    const Real push = critter.listeneracceleration();
    // A critter that is rising may only be feeling drag, and a push of 0 turns hopping off.
    if (push > pull || push <= 0 || critter.velocity().y() > 0) return;
    const std::string name = pop::className(listener);
    const Real goodPush = std::ceil(3 * pull);
    const Real takeOffSpeed = std::round((goodPush - pull) * listener.hopuptime());
    CString sentence;
    sentence.Format("%s cannot lift its %s, since it pushes up at %g and gravity pulls down at %g: "
                    "call setListenerAcceleration(%g) on the critter",
                    name.c_str(), pop::className(critter).c_str(), push, pull, goodPush);
    CString speedAdvice;
    if (critter.maxspeed() < takeOffSpeed)
        speedAdvice.Format(", and setMaxspeed(%g) for a full hop", takeOffSpeed);
    pop::warnOnce(name + "::hop", sentence.str() + speedAdvice.str() + ".");
}

} // namespace

void pop::HoppingListener::hop(cCritter& critter, int key) {
    const cController& controller = *critter.pgame()->pcontroller();
    if (critter.age() < _lasthopage) _lasthopage = -_hopagainwait; // the game has restarted
    const bool thrusting = controller.keyonplain(key) && controller.keystateage(key) < _hopuptime &&
                           critter.age() > _lasthopage + _hopagainwait;
    if (thrusting && !_hopping) warnIfTooWeakToHop(*this, critter);
    if (thrusting) critter.addAcceleration(critter.listeneracceleration() * cVector::YAXIS);
    if (_hopping && !thrusting) _lasthopage = critter.age();
    _hopping = thrusting;
}

void cListenerHopper::listen(Real /*dt*/, cCritter* pcritter) {
    const cController* pcontroller = pcritter->pgame()->pcontroller();
    const bool in3D = pcritter->in3DWorld();
    const int hopKey = in3D ? VK_PAGEUP : VK_UP;

    // While the hop key is held, the critter keeps its horizontal velocity.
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

pop::KeyHints cListenerHopper::keyHints(cCritter* pcritter) const {
    if (pcritter->in3DWorld()) return {{pop::arrowKeys(), "walk"}, {{VK_PAGEUP}, "hop"}};
    return {{{VK_LEFT, VK_RIGHT}, "walk"}, {{VK_UP}, "hop"}};
}
