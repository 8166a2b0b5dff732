#pragma once

#include "framework/avatar/okcore.h"

/// For a map: the mouse slides the critter over the ground, as the shown camera sees that. The
/// farther off the camera is, the farther a pixel goes.
class OkPanController : public OkAvatarController {
    DECLARE_SERIAL(OkPanController)
public:
    /// The speed is a share of the camera's distance.
    explicit OkPanController(float speedPerPixel = 0.002f) : _speedPerPixel(speedPerPixel) {}
    void update(float dt, const OkInputState& input, OkObject& controlled) override;
    bool usesMouse() const override { return true; }
    pop::KeyHints keyHints() const override {
        return {{{VK_LBUTTON}, "capture the mouse, to pan with it"}};
    }

    float getSpeedPerPixel() const { return _speedPerPixel; } ///< a share of the camera's distance
    void setSpeedPerPixel(float speed) { _speedPerPixel = speed; } ///< more pans faster

private:
    float _speedPerPixel; ///< as a share of the camera's distance
    POP_BUILT_IN_FIELDS(OkPanController, OkAvatarController, _speedPerPixel)
};
