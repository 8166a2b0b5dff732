#include "listeners/player/platformer.h"

#include "framework/forces/gravity.h"
#include "framework/game/game.h"

#include <algorithm>

IMPLEMENT_SERIAL(pop::ListenerPlatformer, cListener, 0)

namespace pop {

namespace {

bool hasGravity(cCritter& critter) {
    const OwnedArray<cForce>& forces = *critter.pforcearray();
    for (int index = 0; index < forces.GetSize(); ++index)
        if (dynamic_cast<cForceGravity*>(forces[index])) return true;
    return false;
}

} // namespace

void ListenerPlatformer::install(cCritter* pcritter) {
    pcritter->setAttitudeToMotionLock(FALSE); // it stays upright
    pcritter->setBounciness(0);
}

void ListenerPlatformer::listen(Real dt, cCritter* pcritter) {
    if (!hasGravity(*pcritter)) pcritter->addForce(new cForceGravity);
    pcritter->setTempMaxspeed(100 + _speed);
    const cController& keys = *pcritter->pgame()->pcontroller();
    run(dt, *pcritter, keys);
    jump(dt, *pcritter, keys);
    if (keys.keyonplain(VK_DOWN)) pcritter->dropThrough();
}

void ListenerPlatformer::run(Real dt, cCritter& critter, const cController& keys) {
    cVector velocity = critter.velocity();
    Real wanted = _speed * (keys.keyonplain(VK_RIGHT) - keys.keyonplain(VK_LEFT));
    // In the air it keeps the speed of the lift that it left, until a wall stops it.
    if (critter.onGround())
        _drift = critter.groundVelocity().x();
    else if (velocity.x() == 0)
        _drift = 0;
    else
        wanted += _drift;

    const Real secondsToFullSpeed = critter.onGround() ? 0.08f : 0.16f;
    const Real change = std::abs(_speed) * dt / secondsToFullSpeed;
    velocity[0] = std::clamp(wanted, velocity.x() - change, velocity.x() + change);
    critter.setVelocity(velocity);
}

void ListenerPlatformer::jump(Real dt, cCritter& critter, const cController& keys) {
    // A jump still counts if the key is pressed this many seconds too early or too late.
    constexpr Real grace = 0.12f;
    _mayjump.tick();
    _wantsjump.tick();
    if (critter.onGround()) _mayjump.start(grace);
    if (keys.keyonplainsingle(VK_UP) || keys.keyonplainsingle(VK_SPACE)) _wantsjump.start(grace);

    const cVector velocity = critter.velocity();
    if (_mayjump.running() && _wantsjump.running()) {
        // The second term makes up for the gravity that acts before the first move.
        const Real gravity = std::max(-critter.acceleration().y(), 0.0f);
        const Real takeOff =
            std::sqrt(2 * gravity * std::max(_jumpheight, 0.0f)) + gravity * dt / 2;
        critter.setVelocity({velocity.x(), std::max(velocity.y(), takeOff), velocity.z()});
        _mayjump.stop();
        _wantsjump.stop();
        _rising = true;
        onJump(&critter);
    } else if (velocity.y() <= 0) {
        _rising = false;
    } else if (_rising && !keys.keyonplain(VK_UP) && !keys.keyonplain(VK_SPACE)) {
        critter.setVelocity({velocity.x(), velocity.y() / 2, velocity.z()});
        _rising = false;
    }
}

KeyHints ListenerPlatformer::keyHints(cCritter* /*pcritter*/) const {
    return {{{VK_LEFT, VK_RIGHT}, "run"},
            {{VK_UP, VK_SPACE}, "jump"},
            {{VK_DOWN}, "drop through a ledge"}};
}

} // namespace pop
