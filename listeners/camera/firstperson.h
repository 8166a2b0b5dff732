#pragma once

#include "framework/avatar/camera.h"
#include "framework/core/events.h"

/// Lysa's fly camera. A click captures the mouse, or lets it go. While it is captured, the mouse,
/// the arrows or the right stick look; W, A, S and D move along the level, faster the longer they
/// are held; and Q and Z go up and down. The left stick moves too, and captures by itself.
class OkFirstPersonCamera : public OkCamera {
    DECLARE_SERIAL(OkFirstPersonCamera)
public:
    /// It sees 75 degrees from bottom to top.
    explicit OkFirstPersonCamera(const std::string& name = "", int width = 800, int height = 600);

    /// Takes its position and its yaw from a camera-to-world matrix. Its pitch stays.
    void setTransform(const cMatrix& transform);
    /// Camera-to-world, as the last frame showed it. It includes mouse motion that no tick has
    /// seen, so the game must not depend on it.
    const cMatrix& transform() const { return _transform; }
    void setPitchLimits(Real lowestDegrees, Real highestDegrees); ///< they start at -45 and 60
    /// Units in each tick. It is 0 at rest.
    Real speed() const { return _speed; }

    void listen(float dt, const cController& controller) override;
    bool capturesOnClick() const override { return false; } ///< it toggles by itself
    cMatrix viewForFrame(Real /*blend*/) const override { return _transform.inverse(); }
    pop::KeyHints keyHints() const override;

    Real mouseSensitivity = 0.002f; ///< radians a pixel
    Real viewSensitivity = 2;       ///< radians a second, for the arrows and the stick
    Real minMovementsSpeed = 0.05f; ///< units a tick
    Real maxMovementsSpeed = 0.75f;
    Real acceleration = 0.05f; ///< units a tick, gained in each second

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
