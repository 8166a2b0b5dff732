#include "framework/avatar/internal/camerachoice.h"

#include "framework/base/archivetypes.h"

namespace pop {

namespace {

CameraPose blendPoses(const CameraPose& from, const CameraPose& to, Real fraction) {
    const Real eased = fraction * fraction * (3 - 2 * fraction);
    return {from.position + eased * (to.position - from.position),
            from.rotation.toward(to.rotation, eased),
            from.fieldOfView + eased * (to.fieldOfView - from.fieldOfView),
            from.nearPlane + eased * (to.nearPlane - from.nearPlane),
            std::max(from.farPlane, to.farPlane)};
}

} // namespace

CameraEye& CameraChoice::eye() {
    if (!_eyeHolder) _eyeHolder = std::make_unique<EyeHolder>(nullptr);
    return *_eyeHolder->eye();
}

void CameraChoice::show(OkCamera* camera) {
    _chosen = camera;
    _showsOwnViewer = !camera;
}

void CameraChoice::endBlend(OkCamera* camera) {
    _lastShown = camera;
    _blendSeconds = 0;
}

void CameraChoice::advance(Real dt, OkCamera* camera, const cCritterViewer& ownViewer) {
    const UpFrame frame = ownViewer.upFrame();
    if (camera != _lastShown || !camera) {
        endBlend(camera);
        if (camera && _lastPose) {
            _blendFrom = *_lastPose;
            _blendSeconds = camera->effects().blendSeconds;
            _blendElapsed = 0;
        }
    }
    if (!camera) {
        _lastPose.reset();
        if (ownViewer.perspective())
            _lastPose = {ownViewer.position(), frame.facing(ownViewer.attitudeTangent()),
                         ownViewer.fieldOfViewRadians()};
        return;
    }
    const std::optional<CameraPose> before = std::exchange(_lastPose, camera->shownPose());
    if (!(_blendElapsed < _blendSeconds)) return;

    _blendElapsed += dt;
    _lastPose = blendPoses(_blendFrom, *_lastPose, std::min(_blendElapsed / _blendSeconds, 1.0f));
    eye().place(before.value_or(_blendFrom), frame);
    eye().beginTick();
    eye().place(*_lastPose, frame);
}

void CameraChoice::Serialize(CArchive& ar) {
    bool hasEye = blendingEye() != nullptr;
    ar.transfer(followed, _chosen, _showsOwnViewer, _lastShown, _lastPose, _blendFrom,
                _blendElapsed, _blendSeconds, hasEye);
    if (!hasEye) return;
    ar.transferFields(eye());
}

} // namespace pop
