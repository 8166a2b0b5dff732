// A camera's picture: its matrices, and the way between its pixels and the world.
#include "framework/avatar/camera.h"

#include "framework/avatar/internal/cameraeffectsstate.h"
#include "framework/base/error.h"
#include "framework/math/functions.h"

#include <fmt/format.h>

void OkCamera::setPerspective(float fovDegrees, float nearPlane, float farPlane) {
    if (!(fovDegrees > 0 && fovDegrees < 180 && nearPlane > 0 && farPlane > nearPlane &&
          std::isfinite(farPlane)))
        pop::fail(fmt::format("{} was given setPerspective({}, {}, {}). Give it an angle between 0 "
                              "and 180 degrees, a near plane above 0, and a far plane beyond that.",
                              pop::className(*this), fovDegrees, nearPlane, farPlane));
    _pose = {_pose.position, _pose.rotation, pop::radians(fovDegrees), nearPlane, farPlane};
    placeEye();
}

void OkCamera::resize(int width, int height) {
    if (width <= 0 || height <= 0) return; // a minimised window has no shape
    _size = {width, height};
    _eye->setAspect(Real(width) / height);
}

pop::CameraPose OkCamera::shownPose() const {
    pop::CameraPose pose = _effectsState->applyTo(_pose, _effects);
    pose.farPlane = std::fmax(pose.farPlane, 2 * std::fmax(viewDistance(), _targetdistance));
    return pose;
}

glm::mat4 OkCamera::getView() const {
    const pop::CameraPose pose = shownPose();
    return (cMatrix::translation(pose.position) * upFrame().axesOf(pose.rotation)).inverse();
}

glm::mat4 OkCamera::getProjection() const {
    _eye->place(shownPose(), upFrame());
    _eye->setAspect(Real(_size.x) / _size.y);
    return _eye->projectionMatrix();
}

OkRay OkCamera::rayThroughPixel(double x, double y, int width, int height) const {
    if (width <= 0 || height <= 0) return {};
    const pop::CameraPose pose = shownPose();
    const double unitsPerPixel = 2.0 * pop::math::tan(pose.fieldOfView / 2) / height; // at depth 1
    const cVector seen((x - width / 2.0) * unitsPerPixel, (height / 2.0 - y) * unitsPerPixel, -1);
    const cVector way = upFrame().axesOf(pose.rotation).timesDirection(seen);
    return {pose.position + pose.nearPlane * way, way.direction()};
}

bool OkCamera::pixelOfPoint(const OkPoint& point, int width, int height, double* outX,
                            double* outY) const {
    const pop::CameraPose pose = shownPose();
    const cVector seen =
        upFrame().axesOf(pose.rotation).inverse().timesDirection(point - pose.position);
    if (!(seen.z() < 0) || width <= 0 || height <= 0) return false;
    const double pixelsPerUnit = height / (2.0 * pop::math::tan(pose.fieldOfView / 2) * -seen.z());
    if (outX) *outX = width / 2.0 + seen.x() * pixelsPerUnit;
    if (outY) *outY = height / 2.0 - seen.y() * pixelsPerUnit;
    return true;
}
