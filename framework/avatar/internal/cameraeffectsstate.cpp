#include "framework/avatar/internal/cameraeffectsstate.h"

#include "framework/avatar/internal/boom.h"
#include "framework/base/archivetypes.h"
#include "framework/core/biota.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/math/functions.h"
#include "framework/math/internal/randomizerguard.h"

namespace pop {

namespace {

/// Two steps of dt close as much as one step of twice that, so it does not depend on the rate.
Real shareClosedIn(Real dt, Real seconds) {
    constexpr Real e = 2.7182818f;
    return 1 - math::pow(e, -dt / seconds);
}

} // namespace

void CameraEffects::Serialize(CArchive& ar) {
    ar.transfer(blendSeconds, dampingSeconds, deadZone, confines, avoidWalls);
}

void CameraEffectsState::Serialize(CArchive& ar) {
    ar.transfer(_zoneCenter, _damped, _aim, _reach, _shakeSize, _shakeSeconds, _shakeElapsed);
    if (ar.version() >= 4) ar.transfer(_duck, _shift, _tilt);
}

void CameraEffectsState::shake(Real size, Real seconds) {
    _shakeSize = std::isfinite(size) ? size : 0;
    _shakeSeconds = seconds;
    _shakeElapsed = 0;
}

void CameraEffectsState::catchUp() {
    _zoneCenter.reset();
    _damped.reset();
    forgetWalls();
}

void CameraEffectsState::forgetWalls() {
    _reach = 1;
    _duck = _shift = {};
    _tilt = 0;
}

std::unique_ptr<cCritter> CameraEffectsState::standInFor(const cCritter* target, Real deadZone) {
    if (!target || !(deadZone > 0)) {
        _zoneCenter.reset();
        return nullptr;
    }
    const cVector stray = target->position() - _zoneCenter.value_or(target->position());
    _zoneCenter = target->position() - std::min(stray.magnitude(), deadZone) * stray.direction();

    const RandomizerGuard guard;
    auto standIn = std::make_unique<cCritter>();
    standIn->setRadius(target->radius());
    standIn->setAttitudeToMotionLock(FALSE);
    CritterAccess::place(*standIn, *_zoneCenter);
    standIn->setAttitude(target->attitude());
    standIn->setVelocity(target->velocity());
    return standIn;
}

void CameraEffectsState::advance(Real dt, const OkCamera& camera, const CameraEffects& effects,
                                 const cCritter* target) {
    if (_shakeElapsed < _shakeSeconds) _shakeElapsed += dt;
    if (!(effects.dampingSeconds > 0)) {
        _damped.reset();
    } else if (!_damped) {
        _damped = {camera.getPosition(), camera.getRotation()};
    } else {
        const Real share = shareClosedIn(dt, effects.dampingSeconds);
        _damped->position += share * (camera.getPosition() - _damped->position);
        _damped->rotation = _damped->rotation.toward(camera.getRotation(), share);
    }
    if (effects.avoidWalls && target && target->pownerbiota())
        pullInFromWalls(dt, camera, effects, *target);
    else
        forgetWalls();
}

void CameraEffectsState::pullInFromWalls(Real dt, const OkCamera& camera,
                                         const CameraEffects& effects, const cCritter& target) {
    constexpr Real secondsToEaseOut = 0.3f;
    const Real easing = shareClosedIn(dt, secondsToEaseOut);
    _aim = camera.isOrbit() ? camera.getPosition() + camera.viewDistance() * camera.forward()
                            : target.position();
    const cVector eye = _damped ? _damped->position : camera.getPosition();
    const bool oldRules = CritterAccess::rules(target) < 4;
    if (!oldRules) {
        duckUnderCeilings(easing, eye, target);
        // Confined only after it had pulled in, the eye could be moved into a wall.
        cVector confined = eye + _duck;
        if (effects.confines) effects.confines->clamp(confined);
        _shift = confined - (eye + _duck);
    }
    const Real clear = oldRules ? clearFractionOfOldRules({_aim, eye - _aim}, target)
                                : Boom::of(target).clearFraction(_aim, eye + _duck + _shift);
    _reach = std::min(clear, _reach + easing * (clear - _reach));
    if (clear == 1 && _reach > 0.9999f) _reach = 1;
}

// The point that the camera looks at may itself be beyond a low ceiling, or a wall. So that is
// brought back toward the target first.
void CameraEffectsState::duckUnderCeilings(Real easing, const cVector& eye,
                                           const cCritter& target) {
    Boom& boom = Boom::of(target);
    const UpFrame frame = target.upFrame();
    const Real pitchBefore = frame.pitchOf(_aim - eye);
    if (const Real clear = boom.clearFraction(target.position(), _aim); clear < 1)
        _aim = target.position() + clear * (_aim - target.position());

    const Real needed = boom.duckNeeded(_aim, eye);
    Real duck = _duck.magnitude();
    duck = std::max(needed, duck + easing * (needed - duck));
    _duck = duck > 1e-4f ? -duck * frame.up() : cVector();
    _tilt = frame.pitchOf(_aim - (eye + _duck)) - pitchBefore;
}

CameraPose CameraEffectsState::applyTo(CameraPose pose, const CameraEffects& effects) const {
    if (_damped) {
        pose.position = _damped->position;
        pose.rotation = _damped->rotation;
    }
    if (!_duck.isZero()) pose.position += _duck;
    if (!_shift.isZero()) pose.position += _shift;
    if (_tilt != 0)
        pose.rotation = {pose.rotation.getPitch() + _tilt, pose.rotation.getYaw(),
                         pose.rotation.getRoll()};
    if (_reach < 1) pose.position = _aim + _reach * (pose.position - _aim);
    if (_shakeElapsed < _shakeSeconds) {
        const Real left = 1 - _shakeElapsed / _shakeSeconds;
        const cVector wobble(math::sin(71 * _shakeElapsed), math::sin(89 * _shakeElapsed),
                             math::sin(53 * _shakeElapsed));
        pose.position += _shakeSize * left * left / std::sqrt(3.0f) * wobble;
    }
    if (effects.confines) effects.confines->clamp(pose.position);
    return pose;
}

} // namespace pop
