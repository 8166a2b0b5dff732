#pragma once

#include "framework/avatar/cameraeffects.h"
#include "framework/avatar/cameraeye.h"
#include "framework/avatar/inputstate.h"
#include "framework/input/controller.h"

namespace pop {
class CameraEffectsState;
class CameraRegistry;
class EyeHolder;
} // namespace pop

/// A way of watching a game. This base class stays where it is put, and looks about with the mouse.
/// To make your own, override updateForTarget. Positions are the world's, and rotations are in the
/// game's up frame.
class OkCamera : public pop::Managed {
    DECLARE_SERIAL(OkCamera)
public:
    /// The size is in pixels. A view that shows the camera gives it its own.
    explicit OkCamera(const std::string& name = "", int width = 800, int height = 600);
    ~OkCamera() override;
    OkCamera(const OkCamera&) = delete;
    OkCamera& operator=(const OkCamera&) = delete;
    void Serialize(CArchive& ar) override;

    const std::string& getName() const { return _name; } ///< what the menus and findCamera call it
    cGame* pgame() const;                                ///< null until a game has adopted it
    pop::UpFrame upFrame() const;                        ///< its game's
    /// Its eye: a critter that is where the picture is taken from.
    cCritterViewer* pviewer() const { return _eye; }

    OkPoint getPosition() const { return _pose.position; } ///< where it is, before any effect
    void setPosition(const OkPoint& position);             ///< a NaN is ignored, with a warning
    /// The same, from three numbers.
    void setPosition(Real x, Real y, Real z) { setPosition({x, y, z}); }
    /// Shifts it along the world's axes.
    void move(Real dx, Real dy, Real dz) { setPosition(getPosition() + OkPoint(dx, dy, dz)); }
    /// The way it faces, before any effect.
    OkRotation getRotation() const { return _pose.rotation; }
    void setRotation(const OkRotation& rotation); ///< it is not held to the pitch limits
    /// The same, from three angles in radians.
    void setRotation(Real pitch, Real yaw, Real roll) { setRotation({pitch, yaw, roll}); }
    void lookAt(const OkPoint& point); ///< turns it toward a point of the world
    // Unit vectors of the world.
    /// The way that it looks.
    cVector forward() const { return upFrame().toWorld(_pose.rotation.getForwardVector()); }
    /// Toward the right of its picture.
    cVector right() const { return upFrame().toWorld(_pose.rotation.getRightVector()); }

    // What it does. These are the ones to override.
    /// Called once a tick, after everything else has moved. The target may be null.
    virtual void updateForTarget(const OkObject* /*target*/, float /*dt*/) {}
    /// Degrees, right and up. The base stops at its pitch limits.
    virtual void look(float yawDeg, float pitchDeg);
    /// Notches of the wheel. Positive is closer.
    virtual void zoom(float /*notches*/) {}
    /// To its subject, or 0 if it has none.
    virtual float viewDistance() const { return 0; }
    virtual void setViewDistance(float /*distance*/) {} ///< the base ignores it
    /// Whether it circles its subject, and so answers the four calls below.
    virtual bool isOrbit() const { return false; }
    /// Puts it at a place on its orbit.
    virtual void setOrbit(float /*yawDeg*/, float /*pitchDeg*/, float /*distance*/) {}
    virtual float orbitYawDeg() const { return 0; }   ///< how far round its orbit it is
    virtual float orbitPitchDeg() const { return 0; } ///< negative looks down
    virtual float orbitDistance() const { return 0; } ///< from the centre of its orbit
    /// Called once a tick by its eye's listener. The controller is silent unless the active view
    /// shows this camera. The base looks with the captured mouse, the right stick or Ctrl+Arrows,
    /// and zooms with the wheel.
    virtual void listen(float dt, const cController& controller);
    /// Whether a click captures the mouse while it is shown.
    virtual bool capturesOnClick() const { return true; }
    virtual pop::KeyHints keyHints() const; ///< what the F1 page says of its keys
    /// Called before its first update, so that it can be in place for the first frame and step.
    virtual void prepare(const OkObject* /*target*/) {}
    /// The setters for a tool. A camera that would undo setPosition or setRotation overrides them.
    virtual void placeAt(const OkPoint& position) { setPosition(position); }
    /// As placeAt, for its rotation. It keeps to the pitch limits.
    virtual void turnTo(const OkRotation& rotation);

    /// Gives it a target with no avatar. Null leaves that to the avatars again.
    void follow(cCritter* pcritter) { _followed = pcritter; }
    /// Change these to add damping, a dead zone and the like.
    pop::CameraEffects& effects() { return _effects; }
    /// `size` is in world units. It dies away over the time.
    void shake(Real size, Real seconds);
    /// The picture goes straight to the camera, with no damping and no glide between ticks.
    void cut();

    // The picture, with the effects in it. Pixels count from the top left.
    /// The angle is from the bottom of the picture to the top.
    void setPerspective(float fovDegrees, float nearPlane, float farPlane);
    /// Sets the picture's shape. A size of 0 is ignored.
    void resize(int width, int height);
    /// Its far plane is pushed out, if need be, to twice as far as its subject.
    pop::CameraPose shownPose() const;
    glm::mat4 getView() const;       ///< from the world to the eye
    glm::mat4 getProjection() const; ///< from the eye to OpenGL's clip space
    /// The view for a frame that is `blend` of the way from the previous tick to this one.
    virtual cMatrix viewForFrame(Real blend) const { return _eye->viewMatrix(blend); }
    /// It starts on the near plane, and has length 1.
    OkRay rayThroughPixel(double x, double y, int width, int height) const;
    /// False, with nothing set, for a point behind the camera.
    bool pixelOfPoint(const OkPoint& point, int width, int height, double* outX,
                      double* outY) const;

protected:
    /// Called when a game adopts it.
    virtual void joinGame(cGame& /*game*/) {}

    // Radians.
    Real _lowestpitch = pop::radians(-89);
    Real _highestpitch = pop::radians(89);

private:
    friend class pop::CameraRegistry;
    void placeEye();
    void runEye(Real dt);
    void track(const OkObject* target, Real dt);

    std::string _name;
    CPoint _size{800, 600};
    pop::CameraPose _pose;
    pop::CameraEffects _effects;
    std::unique_ptr<pop::CameraEffectsState> _effectsState;
    std::unique_ptr<pop::EyeHolder> _eyeHolder;
    pop::CameraEye* const _eye; ///< in the holder
    pop::Ref<cCritter> _followed;
    Real _targetdistance = 0;
    bool _updated = false; ///< ever
    bool _gliding = false; ///< it is the cameras' turn in a tick, so frames may blend its moves
};
