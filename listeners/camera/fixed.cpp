#include "listeners/camera/fixed.h"

IMPLEMENT_SERIAL(OkFixedCamera, OkCamera, 0)

void OkFixedCamera::place(const OkPoint& position, bool lookAtTarget) {
    _place = position;
    _lookAtTarget = lookAtTarget;
    setPosition(position);
}

void OkFixedCamera::updateForTarget(const OkObject* target, float /*dt*/) {
    setPosition(_place);
    if (target && _lookAtTarget) lookAt(target->position());
}

void OkFixedCamera::turnTo(const OkRotation& rotation) {
    _lookAtTarget = false;
    OkCamera::turnTo(rotation);
}
