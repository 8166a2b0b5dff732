#include "listeners/camera/thirdperson.h"

#include "framework/math/functions.h"

#include <algorithm>

IMPLEMENT_SERIAL(OkThirdPersonCamera, OkCamera, 0)

void OkThirdPersonCamera::prepare(const OkObject* target) {
    if (!target) return;
    const pop::UpFrame frame = upFrame();
    _prepared = true;
    if (!_started)
        _startYawDeg = pop::degrees(frame.headingOf(target->attitudeTangent()).value_or(0));
    setRotation({pop::radians(_pitchDeg), pop::wrappedAngle(pop::radians(orbitYawDeg() + 180))});
    setPosition(target->position() + _focusHeight * frame.up() - _distance * forward());
}

void OkThirdPersonCamera::updateForTarget(const OkObject* target, float /*dt*/) {
    if (_prepared) _started = true; // the target may have turned since this tick began
    OkThirdPersonCamera::prepare(target);
    if (target) _started = true;
}

float OkThirdPersonCamera::orbitYawDeg() const {
    return _startYawDeg + _yawDeg;
}

void OkThirdPersonCamera::look(float yawDeg, float pitchDeg) {
    if (!std::isfinite(yawDeg + pitchDeg)) return;
    _yawDeg = std::remainder(orbitYawDeg() - yawDeg, 360.0f) - _startYawDeg;
    _pitchDeg = std::clamp(_pitchDeg + pitchDeg, -89.0f, 30.0f);
}

void OkThirdPersonCamera::zoom(float notches) {
    _distance = std::fmin(std::fmax(_distance * pop::math::pow(0.88f, notches), 2.0f), 80.0f);
}

void OkThirdPersonCamera::setViewDistance(float distance) {
    _distance = std::fmin(std::fmax(distance, 1.0f), 2000.0f);
}

void OkThirdPersonCamera::setOrbit(float yawDeg, float pitchDeg, float distance) {
    if (!std::isfinite(yawDeg + pitchDeg)) return;
    _started = true;
    _startYawDeg = 0;
    _yawDeg = yawDeg;
    _pitchDeg = std::clamp(pitchDeg, -89.0f, 30.0f);
    setViewDistance(distance);
}
