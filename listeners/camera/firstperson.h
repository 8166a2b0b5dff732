#pragma once

#include "framework/avatar/camera.h"
#include "framework/core/events.h"

/// A first-person flying camera, modelled on the Lysa engine's. A click captures the mouse, or
/// releases it. While it is captured, the mouse, the arrows or the right stick look around; W, A, S
/// and D move horizontally, faster the longer they are held; and Q and Z go up and down. The left
/// stick also moves the camera, and captures the mouse without a click.
class OkFirstPersonCamera : public OkCamera {
    DECLARE_SERIAL(OkFirstPersonCamera)
public:
    /// Makes a camera with a vertical field of view of 75 degrees. The size is in pixels.
    explicit OkFirstPersonCamera(const std::string& name = "", int width = 800, int height = 600);

    /// Sets the camera's position and yaw from a camera-to-world matrix. Its pitch does not change.
    void setTransform(const cMatrix& transform);
    /// The camera-to-world matrix of the last frame that was drawn. It includes mouse motion that
    /// no tick has seen yet, so the game's logic must not depend on it.
    const cMatrix& transform() const { return _transform; }
    /// Sets how far down and up the camera can look, in degrees. The defaults are -45 and 60.
    void setPitchLimits(Real lowestDegrees, Real highestDegrees);
    /// The camera's horizontal speed now, in units per tick (not per second). It is 0 at rest.
    Real speed() const { return _speed; }

    void listen(float dt, const cController& controller) override;
    /// Returns false, since this camera captures and releases the mouse itself.
    bool capturesOnClick() const override { return false; }
    cMatrix viewForFrame(Real /*blend*/) const override { return _transform.inverse(); }
    pop::KeyHints keyHints() const override;

    /// How far the mouse turns the camera, in radians per pixel.
    Real mouseSensitivity = 0.002f;
    /// How fast the arrows and the right stick turn the camera, in radians/s.
    Real viewSensitivity = 2;
    /// The speed at which the camera starts to move, and at which it rises, in units per tick.
    Real minMovementsSpeed = 0.05f;
    /// The camera's top speed, in units per tick.
    Real maxMovementsSpeed = 0.75f;
    /// How much the speed, in units per tick, grows in each second that a key is held.
    Real acceleration = 0.05f;

protected:
    void joinGame(cGame& game) override;

private:
    bool isShown() const;
    void onPhysicsProcess();
    void onProcess(Real blend);
    void onInput(const pop::KeyEvent& event);
    void onResize(const pop::ResizeEvent& event);

    Real _speed = 0;
    bool _capturedAtPress = false;
    cMatrix _transform;
    std::array<pop::Subscription, 4> _subscriptions;
    POP_BUILT_IN_FIELDS(OkFirstPersonCamera, OkCamera, mouseSensitivity, viewSensitivity,
                        minMovementsSpeed, maxMovementsSpeed, acceleration, _speed,
                        _capturedAtPress)
};
