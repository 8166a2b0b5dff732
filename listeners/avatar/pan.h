#pragma once

#include "framework/avatar/okcore.h"

/// An avatar's controller for a map view: moving the mouse slides the critter over the ground, in
/// the directions that the shown camera sees. The farther away the camera is, the farther each
/// pixel of mouse motion moves it.
class OkPanController : public OkAvatarController {
    DECLARE_SERIAL(OkPanController)
public:
    /// Makes a controller for which each pixel of mouse motion moves the critter by `speedPerPixel`
    /// times the camera's distance.
    explicit OkPanController(float speedPerPixel = 0.002f) : _speedPerPixel(speedPerPixel) {}
    void update(float dt, const OkInputState& input, OkObject& controlled) override;
    bool usesMouse() const override { return true; }
    pop::KeyHints keyHints() const override {
        return {{{VK_LBUTTON}, "capture the mouse, to pan with it"}};
    }

    /// How far a pixel of mouse motion moves the critter, as a fraction of the camera's distance.
    float getSpeedPerPixel() const { return _speedPerPixel; }
    /// Sets how far a pixel of mouse motion moves the critter, as a fraction of the camera's
    /// distance. The default is 0.002.
    void setSpeedPerPixel(float speed) { _speedPerPixel = speed; }

private:
    float _speedPerPixel; ///< A fraction of the camera's distance.
    POP_BUILT_IN_FIELDS(OkPanController, OkAvatarController, _speedPerPixel)
};
