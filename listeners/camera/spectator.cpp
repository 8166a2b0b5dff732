#include "listeners/camera/spectator.h"

IMPLEMENT_SERIAL(OkSpectatorCamera, OkCamera, 0)

void OkSpectatorCamera::listen(float dt, const cController& controller) {
    OkCamera::listen(dt, controller);
    const cVector keys(controller.keyon(VK_D) - controller.keyon(VK_A),
                       controller.keyon(VK_W) - controller.keyon(VK_S));
    const cVector push = keys.isZero() ? controller.stick(0) : keys.direction();
    setPosition(getPosition() + _moveSpeed * dt * (push.x() * right() + push.y() * forward()));
}

pop::KeyHints OkSpectatorCamera::keyHints() const {
    pop::KeyHints hints = OkCamera::keyHints();
    hints.push_back({{VK_W, VK_A, VK_S, VK_D}, "fly"});
    return hints;
}
