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

/// A camera through which a view can show the game. Add one with OkCore::addCamera. This base class
/// stays where it is put, and the mouse turns it. To make your own, override updateForTarget.
/// Positions are in world coordinates, and rotations are relative to the game's up direction (see
/// pop::UpFrame).
class OkCamera : public pop::Managed {
    DECLARE_SERIAL(OkCamera)
public:
    /// Makes a camera. `width` and `height` are the size of its picture, in pixels. A view that
    /// shows the camera replaces them with the view's own size.
    explicit OkCamera(const std::string& name = "", int width = 800, int height = 600);
    ~OkCamera() override;
    OkCamera(const OkCamera&) = delete;
    OkCamera& operator=(const OkCamera&) = delete;
    void Serialize(CArchive& ar) override;

    /// The camera's name, which the menus and OkCore::findCamera use.
    const std::string& getName() const { return _name; }
    /// The game that owns the camera, or null until it has been added to one.
    cGame* pgame() const;
    /// The pop::UpFrame of the camera's game, which says which way is up in that world.
    pop::UpFrame upFrame() const;
    /// The camera's *eye*: a viewer critter at the place from which the picture is drawn.
    cCritterViewer* pviewer() const { return _eye; }

    /// The camera's position in the world, before effects such as shake and damping are applied.
    OkPoint getPosition() const { return _pose.position; }
    /// Moves the camera to a point in the world. A NaN is ignored, with a warning.
    void setPosition(const OkPoint& position);
    /// Moves the camera to the point (x, y, z) in the world.
    void setPosition(Real x, Real y, Real z) { setPosition({x, y, z}); }
    /// Moves the camera by these distances along the world's axes.
    void move(Real dx, Real dy, Real dz) { setPosition(getPosition() + OkPoint(dx, dy, dz)); }
    /// The camera's orientation, before effects such as damping are applied.
    OkRotation getRotation() const { return _pose.rotation; }
    /// Sets the camera's orientation. Unlike turnTo, it does not limit the pitch.
    void setRotation(const OkRotation& rotation);
    /// Sets the camera's orientation from three angles, in radians. It does not limit the pitch.
    void setRotation(Real pitch, Real yaw, Real roll) { setRotation({pitch, yaw, roll}); }
    /// Turns the camera to face a point in the world.
    void lookAt(const OkPoint& point);
    /// The direction in which the camera looks, as a unit vector in world coordinates.
    cVector forward() const { return upFrame().toWorld(_pose.rotation.getForwardVector()); }
    /// The direction toward the right of the picture, as a unit vector in world coordinates.
    cVector right() const { return upFrame().toWorld(_pose.rotation.getRightVector()); }

    // What it does. These are the ones to override.
    /// Override this to move the camera. It is called once a tick, after everything else has moved,
    /// with the critter to follow, which may be null, and `dt` in seconds.
    virtual void updateForTarget(const OkObject* /*target*/, float /*dt*/) {}
    /// Turns the camera right by `yawDeg` and up by `pitchDeg`, in degrees. The base version stops
    /// at the pitch limits, which are 89 degrees up and down by default.
    virtual void look(float yawDeg, float pitchDeg);
    /// Zooms by a number of mouse wheel notches; positive is closer. The base version does nothing.
    virtual void zoom(float /*notches*/) {}
    /// The distance from the camera to what it is watching, or 0 if there is no such thing. The
    /// base version returns 0.
    virtual float viewDistance() const { return 0; }
    /// Sets the distance from the camera to what it is watching. The base version does nothing.
    virtual void setViewDistance(float /*distance*/) {}
    /// Whether the camera circles its target. If so, it supports setOrbit, orbitYawDeg,
    /// orbitPitchDeg and orbitDistance.
    virtual bool isOrbit() const { return false; }
    /// Places an orbiting camera by two angles, in degrees, and a distance from the centre of its
    /// orbit. The base version does nothing.
    virtual void setOrbit(float /*yawDeg*/, float /*pitchDeg*/, float /*distance*/) {}
    /// How far round its orbit the camera is, in degrees. The base version returns 0.
    virtual float orbitYawDeg() const { return 0; }
    /// The pitch of an orbiting camera, in degrees; negative looks down. The base version returns
    /// 0.
    virtual float orbitPitchDeg() const { return 0; }
    /// The distance from the camera to the centre of its orbit. The base version returns 0.
    virtual float orbitDistance() const { return 0; }
    /// Reads the camera's input, once a tick. The controller reports no input unless the active
    /// view shows this camera. The base version calls look for the captured mouse, the right stick
    /// and Ctrl+Arrows, and zoom for the wheel.
    virtual void listen(float dt, const cController& controller);
    /// Whether a click captures the mouse while this camera is shown. The base version returns
    /// true.
    virtual bool capturesOnClick() const { return true; }
    /// Returns the keys that this camera uses, and what each does, for the F1 help page.
    virtual pop::KeyHints keyHints() const;
    /// Called before the camera's first updateForTarget, so that it can be in place for the first
    /// frame and tick. The target may be null.
    virtual void prepare(const OkObject* /*target*/) {}
    /// Moves the camera on behalf of a debugging tool. The base version calls setPosition. Override
    /// it if your updateForTarget would undo that.
    virtual void placeAt(const OkPoint& position) { setPosition(position); }
    /// Turns the camera on behalf of a debugging tool, keeping to the pitch limits. Override it if
    /// your updateForTarget would undo a setRotation.
    virtual void turnTo(const OkRotation& rotation);

    /// Makes the camera follow a critter, which needs no avatar. With null, it follows an avatar
    /// again.
    void follow(cCritter* pcritter) { _followed = pcritter; }
    /// The camera's effects, which you can change, as in `effects().dampingSeconds = 0.1f`.
    pop::CameraEffects& effects() { return _effects; }
    /// Shakes the picture by up to `size` world units. The shaking dies away over `seconds`.
    void shake(Real size, Real seconds);
    /// Makes the picture jump straight to the camera's position, with no damping and no
    /// interpolation between ticks.
    void cut();

    // The picture. These include the camera's effects.
    /// Sets the vertical field of view, in degrees, and the distances to the near and far clipping
    /// planes. The defaults are 45, 0.1 and 100.
    void setPerspective(float fovDegrees, float nearPlane, float farPlane);
    /// Sets the picture's size, in pixels, which decides its aspect ratio. A size of 0 is ignored.
    void resize(int width, int height);
    /// The position, orientation and lens that are actually drawn, with the effects applied. The
    /// far plane is moved out, if need be, to twice the distance to the camera's target.
    pop::CameraPose shownPose() const;
    /// The view matrix, which converts world coordinates to the camera's.
    glm::mat4 getView() const;
    /// The projection matrix, which converts the camera's coordinates to OpenGL's clip space.
    glm::mat4 getProjection() const;
    /// The view matrix, interpolated for a frame between two ticks. `blend` runs from 0, the
    /// previous tick, to 1, this one.
    virtual cMatrix viewForFrame(Real blend) const { return _eye->viewMatrix(blend); }
    /// Returns the ray into the world through the pixel (x, y), counted from the top left of a
    /// picture of this size. The ray starts on the near plane, and its direction has length 1.
    OkRay rayThroughPixel(double x, double y, int width, int height) const;
    /// Finds the pixel at which a point in the world appears, counted from the top left of a
    /// picture of this size. Returns false, and sets nothing, if the point is behind the camera.
    bool pixelOfPoint(const OkPoint& point, int width, int height, double* outX,
                      double* outY) const;

protected:
    /// Called when the camera is added to a game. The base version does nothing.
    virtual void joinGame(cGame& /*game*/) {}

    /// The lowest pitch that look and turnTo allow, in radians. Negative is downward.
    Real _lowestpitch = pop::radians(-89);
    /// The highest pitch that look and turnTo allow, in radians.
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
    /// The eye, which _eyeHolder owns.
    pop::CameraEye* const _eye;
    pop::Ref<cCritter> _followed;
    Real _targetdistance = 0;
    /// Whether updateForTarget has ever run.
    bool _updated = false;
    /// Whether the tick is updating the cameras now, so that frames may interpolate this one's
    /// moves.
    bool _gliding = false;
};
