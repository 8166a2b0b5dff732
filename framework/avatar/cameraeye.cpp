#include "framework/avatar/cameraeye.h"

#include "framework/avatar/camera.h"
#include "framework/base/archivetypes.h"
#include "framework/game/game.h"

IMPLEMENT_SERIAL(pop::CameraEye, cCritterViewer, 0)
IMPLEMENT_SERIAL(pop::CameraListener, cListener, 0)

namespace pop {

namespace {

OkCamera* cameraBehind(cCritter* pcritter) {
    const auto* eye = dynamic_cast<CameraEye*>(pcritter);
    return eye ? eye->camera() : nullptr;
}

} // namespace

void CameraPose::Serialize(CArchive& ar) {
    ar.transfer(position, rotation, fieldOfView, nearPlane, farPlane);
}

CameraEye::CameraEye(OkCamera* camera) : _camera(camera) {
    _plistener = new CameraListener;
}

void CameraEye::place(const CameraPose& pose, const UpFrame& frame) {
    const cMatrix axes = frame.axesOf(pose.rotation);
    _movebox = {pose.position, 1e6f}; // a camera may go anywhere
    _position = pose.position;
    _attitude = {-axes.column(2), -axes.column(0), axes.column(1), _position};
    if (_attitudetomotionlock) copyAttitudeMatrixToMotionMatrix();
    _perspective = TRUE;
    _fieldofviewangle = pose.fieldOfView;
    _nearplane = pose.nearPlane;
    _farplane = pose.farPlane;
}

void CameraListener::listen(Real dt, cCritter* pcritter) {
    if (OkCamera* camera = cameraBehind(pcritter))
        camera->listen(dt, *pcritter->pgame()->pcontroller());
}

KeyHints CameraListener::keyHints(cCritter* pcritter) const {
    return cameraBehind(pcritter) ? cameraBehind(pcritter)->keyHints() : KeyHints();
}

} // namespace pop
