#include "listeners/camera/topdown.h"

#include "framework/math/functions.h"

IMPLEMENT_SERIAL(OkTopDownCamera, OkCamera, 0)

OkTopDownCamera::OkTopDownCamera(const std::string& name, int width, int height, float heightAbove,
                                 float fovDegrees)
    : OkCamera(name, width, height), _fovDegrees(fovDegrees) {
    OkTopDownCamera::setViewDistance(heightAbove);
    OkTopDownCamera::updateForTarget(nullptr, 0);
}

void OkTopDownCamera::updateForTarget(const OkObject* target, float /*dt*/) {
    setRotation({-pop::pi / 2, pop::pi});
    if (target) setPosition(target->position() + _heightAbove * upFrame().up());
}

void OkTopDownCamera::zoom(float notches) {
    setViewDistance(
        std::fmin(std::fmax(_heightAbove * pop::math::pow(0.85f, notches), 10.0f), 1500.0f));
}

void OkTopDownCamera::setViewDistance(float distance) {
    setPerspective(_fovDegrees, 1, 2 * std::abs(distance) + 2000);
    setPosition(getPosition() + (distance - _heightAbove) * upFrame().up());
    _heightAbove = distance;
}
