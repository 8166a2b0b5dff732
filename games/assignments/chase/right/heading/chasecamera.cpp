// Another right answer: it builds its goal as (west, up, north) from the target's heading.
#include "chasecamera.h"

IMPLEMENT_SERIAL(cCameraChase, OkCamera, 0)

void cCameraChase::updateForTarget(const OkObject* target, float dt) {
    if (!target) return;
    const pop::UpFrame frame = upFrame();

    // A target whose nose points straight up has no heading, so the last one stands.
    _heading = frame.headingOf(target->attitudeTangent()).value_or(_heading);
    const Real west = -_distance * pop::math::sin(_heading);
    const Real north = -_distance * pop::math::cos(_heading);
    const cVector goal = target->position() + frame.toWorld(cVector(west, HEIGHT, north));

    // The new position is a weighted mean of the old one and the goal.
    const Real oldShare = pop::math::pow(0.5f, dt / HALFLIFE);
    setPosition(oldShare * getPosition() + (1 - oldShare) * goal);
    lookAt(target->position());
}

void cCameraChase::zoom(float notches) {
    _distance = std::clamp(_distance - notches, NEAREST, FARTHEST);
}

void cCameraChase::Serialize(CArchive& ar) {
    OkCamera::Serialize(ar);
    ar.transfer(_distance, _heading);
}
