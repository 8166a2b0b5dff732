#pragma once

#include "framework/avatar/camera.h"

/// A free camera that flies the way that it looks, with W, A, S and D or the left stick. It ignores
/// its target.
class OkSpectatorCamera : public OkCamera {
    DECLARE_SERIAL(OkSpectatorCamera)
public:
    /// Makes a camera that flies at `moveSpeed` units/s. The size is in pixels.
    explicit OkSpectatorCamera(const std::string& name = "", int width = 800, int height = 600,
                               float moveSpeed = 20)
        : OkCamera(name, width, height), _moveSpeed(moveSpeed) {}
    void listen(float dt, const cController& controller) override;
    pop::KeyHints keyHints() const override;

    /// How fast the camera flies, in units/s.
    float getMoveSpeed() const { return _moveSpeed; }
    /// Sets how fast the camera flies, in units/s. The default is 20.
    void setMoveSpeed(float speed) { _moveSpeed = speed; }

private:
    float _moveSpeed;
    POP_BUILT_IN_FIELDS(OkSpectatorCamera, OkCamera, _moveSpeed)
};
