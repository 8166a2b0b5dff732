#include "chasecamera.h"

IMPLEMENT_SERIAL(cCameraChase, OkCamera, 0)

void cCameraChase::updateForTarget(const OkObject* target, float dt) {
    if (!target) return;
    const cVector ahead = upFrame().level(target->attitudeTangent()).direction();
    const cVector goal = target->position() - _distance * ahead + HEIGHT * upFrame().up();
    const Real kept = pop::math::pow(0.5f, dt / HALFLIFE);
    setPosition(goal + kept * (getPosition() - goal));
    lookAt(target->position());
}

void cCameraChase::zoom(float notches) {
    _distance = std::clamp(_distance - notches, 2.0f, 12.0f);
}

void cCameraChase::Serialize(CArchive& ar) {
    OkCamera::Serialize(ar);
    ar.transfer(_distance);
}
