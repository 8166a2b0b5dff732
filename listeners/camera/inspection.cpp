#include "listeners/camera/inspection.h"

#include <algorithm>

IMPLEMENT_SERIAL(OkInspectionCamera, OkCamera, 0)

void OkInspectionCamera::setScaleRange(float least, float most) {
    _leastScale = least;
    _mostScale = std::max(least, most);
}

float OkInspectionCamera::gestureScale() const {
    return std::fmin(std::fmax(viewDistance(), _leastScale), _mostScale);
}

float OkInspectionCamera::viewDistance() const {
    return upFrame().heightOf(getPosition()) - _groundHeight;
}

void OkInspectionCamera::setViewDistance(float distance) {
    setPosition(upFrame().level(getPosition()) + (_groundHeight + distance) * upFrame().up());
}

void OkInspectionCamera::zoomAlongView(float notches) {
    setPosition(getPosition() + notches * _zoomPerNotch * gestureScale() * forward());
}

void OkInspectionCamera::zoomToward(const OkPoint& point, float notches) {
    const cVector way = point - getPosition();
    const Real room = std::max(way.magnitude() - MIN_REACH, 0.0f);
    const Real step = std::min(notches * _zoomPerNotch * gestureScale(), room);
    setPosition(getPosition() + step * (way.isPracticallyZero() ? forward() : way.direction()));
}

void OkInspectionCamera::panAcrossView(float dx, float dy) {
    setPosition(getPosition() +
                _panPerPixel * gestureScale() * (dy * (right() * forward()) - dx * right()));
}

// The camera and its offset from the pivot turn as one rigid body. Both make the same turn, even
// when the pitch limit shortens it, so the pivot stays at the same place on the screen.
bool OkInspectionCamera::orbitAbout(const OkPoint& pivot, float yawDeg, float pitchDeg) {
    const pop::UpFrame frame = upFrame();
    const OkRotation before = getRotation();
    const OkRotation after(
        std::clamp(before.getPitch() + pop::radians(pitchDeg), _lowestpitch, _highestpitch),
        pop::wrappedAngle(before.getYaw() - pop::radians(yawDeg)), before.getRoll());
    const cVector offset =
        frame.axesOf(after) * (frame.axesOf(before).inverse() * (getPosition() - pivot));
    if (!(offset.magnitude() >= MIN_REACH - 1e-4f &&
          frame.heightOf(offset) >= MIN_HEIGHT_FRACTION * offset.magnitude()))
        return false;
    setPosition(pivot + offset);
    setRotation(after);
    return true;
}
