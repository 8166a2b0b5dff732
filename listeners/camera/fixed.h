#pragma once

#include "framework/avatar/camera.h"

/// A camera on a wall, which may turn to keep its target in the middle. Pair it with
/// OkGroundController::setUseActiveCamera.
class OkFixedCamera : public OkCamera {
    DECLARE_SERIAL(OkFixedCamera)
public:
    using OkCamera::OkCamera;
    /// Where it hangs, and whether it turns.
    void place(const OkPoint& position, bool lookAtTarget = true);

    void prepare(const OkObject* target) override { OkFixedCamera::updateForTarget(target, 0); }
    void updateForTarget(const OkObject* target, float dt) override;
    void look(float /*yawDeg*/, float /*pitchDeg*/) override {}
    void placeAt(const OkPoint& position) override { place(position, _lookAtTarget); }
    /// It then stops turning toward its target.
    void turnTo(const OkRotation& rotation) override;
    bool capturesOnClick() const override { return false; }
    pop::KeyHints keyHints() const override { return {}; }

private:
    OkPoint _place;
    bool _lookAtTarget = true;
    POP_BUILT_IN_FIELDS(OkFixedCamera, OkCamera, _place, _lookAtTarget)
};
