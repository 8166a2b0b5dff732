#include "framework/avatar/internal/cameraeffectsstate.h"

#include "framework/base/archivetypes.h"
#include "framework/core/biota.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/critters/wall.h"
#include "framework/math/functions.h"
#include "framework/math/internal/randomizerguard.h"

namespace pop {

namespace {

/// Two steps of dt close as much as one step of twice that, so it does not depend on the rate.
Real shareClosedIn(Real dt, Real seconds) {
    constexpr Real e = 2.7182818f;
    return 1 - math::pow(e, -dt / seconds);
}

/// How much of the way from the target to the eye is clear of walls, from 0 to 1.
Real clearShareOf(const OkRay& sight, const cBiota& biota, const cCritter& target) {
    constexpr Real margin = 0.25f; // so that the near plane stays out of the wall too
    Real share = 1;
    for (int index = 0; index < biota.GetSize(); ++index) {
        if (!biota[index]->isWall() || biota[index] == &target || !biota[index]->visible() ||
            !biota[index]->solid())
            continue;
        auto* pwall = static_cast<cCritterWall*>(biota[index]);
        const OkRay local = sight.transformed(pwall->attitude().inverse());
        // A target that is pressed against a wall is inside the margin, and then the wall itself
        // counts.
        const cRealBox padded = pwall->pskeleton()->outerBox(margin);
        const cRealBox& box = padded.inside(local.origin) ? *pwall->pskeleton() : padded;
        Real hit = 0;
        if (local.intersectsBox(box.locorner(), box.hicorner(), &hit) && hit > 0)
            share = std::min(share, hit);
    }
    return share;
}

} // namespace

void CameraEffects::Serialize(CArchive& ar) {
    ar.transfer(blendSeconds, dampingSeconds, deadZone, confines, avoidWalls);
}

void CameraEffectsState::Serialize(CArchive& ar) {
    ar.transfer(_zoneCenter, _damped, _aim, _reach, _shakeSize, _shakeSeconds, _shakeElapsed);
}

void CameraEffectsState::shake(Real size, Real seconds) {
    _shakeSize = std::isfinite(size) ? size : 0;
    _shakeSeconds = seconds;
    _shakeElapsed = 0;
}

void CameraEffectsState::catchUp() {
    _zoneCenter.reset();
    _damped.reset();
    _reach = 1;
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
        pullInFromWalls(dt, camera, *target);
    else
        _reach = 1;
}

void CameraEffectsState::pullInFromWalls(Real dt, const OkCamera& camera, const cCritter& target) {
    constexpr Real secondsToEaseOut = 0.3f;
    _aim = camera.isOrbit() ? camera.getPosition() + camera.viewDistance() * camera.forward()
                            : target.position();
    const cVector eye = _damped ? _damped->position : camera.getPosition();
    const Real clear = clearShareOf({_aim, eye - _aim}, *target.pownerbiota(), target);
    _reach = std::min(clear, _reach + shareClosedIn(dt, secondsToEaseOut) * (clear - _reach));
    if (clear == 1 && _reach > 0.9999f) _reach = 1;
}

CameraPose CameraEffectsState::applyTo(CameraPose pose, const CameraEffects& effects) const {
    if (_damped) {
        pose.position = _damped->position;
        pose.rotation = _damped->rotation;
    }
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
