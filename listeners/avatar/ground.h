#pragma once

#include "framework/avatar/okcore.h"
#include "listeners/player/jumper.h"

/// The horizontal step that OkGroundController::computeGroundMove returns, in axes that have +y up.
struct OkGroundMove {
    bool moved = false;
    float dx = 0;
    float dz = 0;
    /// The direction to face, as an OkRotation's yaw, in radians.
    float facingYaw = 0;
};

/// An avatar's controller for walkers and simple vehicles. W, A, S and D move the critter over the
/// ground, and E and Q move it up and down. "Ahead" is the way that the shown camera faces, after
/// setUseActiveCamera(true), or else the way that the reference camera faces. With neither, it is
/// the way that the critter faces: A and D then turn it, and S backs up.
class OkGroundController : public OkAvatarController {
    DECLARE_SERIAL(OkGroundController)
public:
    /// How fast A and D turn the critter, in radians/s, when no camera decides which way is ahead.
    static constexpr Real TURNSPEED = pop::pi;

    /// Makes a controller that moves its critter at `moveSpeed` units/s.
    explicit OkGroundController(float moveSpeed = 5) : _moveSpeed(moveSpeed) {}
    void update(float dt, const OkInputState& input, OkObject& controlled) override;
    void rest(OkObject& controlled) override;
    pop::KeyHints keyHints() const override;

    /// How fast the critter moves, in units/s.
    float getMoveSpeed() const { return _moveSpeed; }
    /// Sets how fast the critter moves, in units/s. The default is 5. The critter's maxspeed does
    /// not limit it.
    void setMoveSpeed(float speed) { _moveSpeed = speed; }
    /// The height of a full jump, in units. The default is 0, which means no jumping.
    float getJumpHeight() const { return _jumpHeight; }
    /// Makes Space jump by this many units if it is held, and by less if it is tapped. E and Q then
    /// do nothing, and the critter gets the default gravity if it has none. Give the critter a box,
    /// with setBox, so that it also keeps to slopes and steps up stairs.
    void setJumpHeight(float height) { _jumpHeight = height; }
    /// Makes W move the critter the way that this camera faces. This is the usual choice, since the
    /// same keys then give the same path whichever camera is shown. Null, the default, means none.
    void setReferenceCamera(OkCamera* camera) { _reference = camera; }
    /// If true, W moves the critter the way that the shown camera faces, which is into the screen.
    /// Use it for rooms with fixed cameras. The default is false.
    void setUseActiveCamera(bool use) { _useActiveCamera = use; }

    /// Returns the step that the keys ask for in `dtSeconds`, at `speed` units/s. "Ahead" is the
    /// way that a camera with the rotation `frame` faces.
    static OkGroundMove computeGroundMove(const OkInputState& input, const OkRotation& frame,
                                          float speed, float dtSeconds);

protected:
    /// Called as each jump begins. Override it to play a sound.
    virtual void onJump(OkObject& /*controlled*/) {}

private:
    void steerByOwnFacing(float dt, const OkInputState& input, OkObject& controlled);
    void walk(OkObject& controlled, const cVector& velocity);
    void jump(float dt, const OkInputState& input, OkObject& controlled);
    void nudge(Real direction, OkObject& controlled);

    float _moveSpeed;
    pop::Ref<OkCamera> _reference;
    bool _useActiveCamera = false;
    bool _nudging = false;
    float _jumpHeight = 0;
    pop::Jumper _jumper;
    /// The horizontal velocity of the ground that the critter last stood on.
    cVector _drift;
    POP_BUILT_IN_FIELDS(OkGroundController, OkAvatarController, _moveSpeed, _reference,
                        _useActiveCamera, _nudging, pop::addedLater, _jumpHeight, _jumper, _drift)
};
