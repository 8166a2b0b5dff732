#pragma once

#include "framework/avatar/camera.h"

/// A camera that stays in one place, like a security camera, and may turn to keep its target in the
/// middle of the view. Use it with OkGroundController::setUseActiveCamera.
class OkFixedCamera : public OkCamera {
    DECLARE_SERIAL(OkFixedCamera)
public:
    using OkCamera::OkCamera;
    /// Puts the camera at `position`. If `lookAtTarget` is true, it keeps turning to face its
    /// target.
    void place(const OkPoint& position, bool lookAtTarget = true);

    void prepare(const OkObject* target) override { OkFixedCamera::updateForTarget(target, 0); }
    void updateForTarget(const OkObject* target, float dt) override;
    void look(float /*yawDeg*/, float /*pitchDeg*/) override {}
    void placeAt(const OkPoint& position) override { place(position, _lookAtTarget); }
    /// Sets the camera's rotation. It then stops turning to face its target.
    void turnTo(const OkRotation& rotation) override;
    bool capturesOnClick() const override { return false; }
    pop::KeyHints keyHints() const override { return {}; }

private:
    OkPoint _place;
    bool _lookAtTarget = true;
    POP_BUILT_IN_FIELDS(OkFixedCamera, OkCamera, _place, _lookAtTarget)
};
