// The critter behind a camera.
#pragma once

#include "framework/critters/viewer.h"

class OkCamera;

namespace pop {

/// All that decides a camera's picture.
struct CameraPose {
    cVector position;
    OkRotation rotation;
    Real fieldOfView = radians(45); ///< from the bottom of the picture to the top
    Real nearPlane = 0.1f;
    Real farPlane = 100;
    void Serialize(CArchive& ar); ///< stores or loads it
};

/// A viewer that a camera puts in place. If its listener moves it, the camera goes along.
class CameraEye : public cCritterViewer {
    DECLARE_SERIAL(CameraEye)
public:
    explicit CameraEye(OkCamera* camera = nullptr); ///< a camera makes its own
    OkCamera* camera() const { return _camera; }    ///< null for an eye that blends between two
    void place(const CameraPose& pose, const UpFrame& frame); ///< gives it the pose and the lens
    using cCritterViewer::beginTick;

private:
    OkCamera* _camera; ///< which owns it
};

/// An eye's usual listener. It hands the controller to the camera's own listen.
class CameraListener : public cListener {
    DECLARE_SERIAL(CameraListener)
public:
    void listen(Real dt, cCritter* pcritter) override;
    KeyHints keyHints(cCritter* pcritter) const override;
};

} // namespace pop
