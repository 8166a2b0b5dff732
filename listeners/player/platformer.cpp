#include "listeners/player/platformer.h"

#include "framework/game/game.h"

#include <algorithm>

IMPLEMENT_SERIAL(pop::ListenerPlatformer, cListener, 0)

namespace pop {

void ListenerPlatformer::install(cCritter* pcritter) {
    pcritter->setAttitudeToMotionLock(FALSE); // it stays upright
    pcritter->setBounciness(0);
}

void ListenerPlatformer::listen(Real dt, cCritter* pcritter) {
    Jumper::ensureGravity(*pcritter, {0, -1});
    pcritter->setTempMaxspeed(100 + _speed);
    const cController& keys = *pcritter->pgame()->pcontroller();
    run(dt, *pcritter, keys);
    const bool pressed = keys.keyonplainsingle(VK_UP) || keys.keyonplainsingle(VK_SPACE);
    const bool held = keys.keyonplain(VK_UP) || keys.keyonplain(VK_SPACE);
    if (_jumper.update(dt, *pcritter, _jumpheight, pressed, held)) onJump(pcritter);
    if (keys.keyonplain(VK_DOWN)) pcritter->dropThrough();
}

void ListenerPlatformer::run(Real dt, cCritter& critter, const cController& keys) {
    cVector velocity = critter.velocity();
    Real wanted = _speed * (keys.keyonplain(VK_RIGHT) - keys.keyonplain(VK_LEFT));
    // In the air, the critter keeps the speed of the moving platform that it left, until a wall
    // stops it.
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

KeyHints ListenerPlatformer::keyHints(cCritter* /*pcritter*/) const {
    return {{{VK_LEFT, VK_RIGHT}, "run"},
            {{VK_UP, VK_SPACE}, "jump"},
            {{VK_DOWN}, "drop through a ledge"}};
}

} // namespace pop
