#pragma once

#include "framework/avatar/camera.h"

/// Flies the way that it looks, with W, A, S and D or the left stick. It ignores its target.
class OkSpectatorCamera : public OkCamera {
    DECLARE_SERIAL(OkSpectatorCamera)
public:
    /// The speed is in units a second.
    explicit OkSpectatorCamera(const std::string& name = "", int width = 800, int height = 600,
                               float moveSpeed = 20)
        : OkCamera(name, width, height), _moveSpeed(moveSpeed) {}
    void listen(float dt, const cController& controller) override;
    pop::KeyHints keyHints() const override;

    float getMoveSpeed() const { return _moveSpeed; }      ///< units a second
    void setMoveSpeed(float speed) { _moveSpeed = speed; } ///< units a second

private:
    float _moveSpeed;
    POP_BUILT_IN_FIELDS(OkSpectatorCamera, OkCamera, _moveSpeed)
};
