// The viewer critter through which an OkCamera is drawn.
#pragma once

#include "framework/critters/viewer.h"

class OkCamera;

namespace pop {

/// A camera's position, orientation and lens, which together decide what it shows.
struct CameraPose {
    cVector position;
    OkRotation rotation;
    /// The angle from the bottom of the picture to the top, in radians.
    Real fieldOfView = radians(45);
    Real nearPlane = 0.1f;
    Real farPlane = 100;
    /// Saves or loads the pose.
    void Serialize(CArchive& ar);
};

/// The viewer critter through which an OkCamera is drawn. The camera positions it. If you give the
/// eye a listener that moves it, the camera moves too.
class CameraEye : public cCritterViewer {
    DECLARE_SERIAL(CameraEye)
public:
    /// Makes an eye for a camera. OkCamera does this for you.
    explicit CameraEye(OkCamera* camera = nullptr);
    /// The camera that owns this eye, or null for the eye that is used to blend between two
    /// cameras.
    OkCamera* camera() const { return _camera; }
    /// Gives the eye the position, orientation, field of view and clipping planes in `pose`.
    void place(const CameraPose& pose, const UpFrame& frame);
    using cCritterViewer::beginTick;

private:
    /// The camera that owns this eye.
    OkCamera* _camera;
};

/// The default listener of a CameraEye. It passes the controller to OkCamera::listen.
class CameraListener : public cListener {
    DECLARE_SERIAL(CameraListener)
public:
    void listen(Real dt, cCritter* pcritter) override;
    KeyHints keyHints(cCritter* pcritter) const override;
};

} // namespace pop
