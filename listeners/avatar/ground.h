#pragma once

#include "framework/avatar/okcore.h"
#include "listeners/player/jumper.h"

/// One tick's step, in the frame that has +y up.
struct OkGroundMove {
    bool moved = false;
    float dx = 0;
    float dz = 0;
    float facingYaw = 0; ///< radians, as an OkRotation has it
};

/// For walkers and simple vehicles. W, A, S and D move it over the ground, and E and Q up and down.
/// "Ahead" is the shown camera's if it is told to use that; or else its reference camera's; or else
/// its own, and then A and D turn it, and S backs up.
class OkGroundController : public OkAvatarController {
    DECLARE_SERIAL(OkGroundController)
public:
    static constexpr Real TURNSPEED = pop::pi; ///< radians a second, on its own facing

    explicit OkGroundController(float moveSpeed = 5) : _moveSpeed(moveSpeed) {} ///< units a second
    void update(float dt, const OkInputState& input, OkObject& controlled) override;
    void rest(OkObject& controlled) override;
    pop::KeyHints keyHints() const override;

    float getMoveSpeed() const { return _moveSpeed; } ///< units a second
    /// The critter's maxspeed does not limit it.
    void setMoveSpeed(float speed) { _moveSpeed = speed; }
    float getJumpHeight() const { return _jumpHeight; } ///< 0 if it does not jump
    /// Makes Space jump by this many units if it is held, and by less if it is tapped. E and Q then
    /// do nothing, and the critter gets the default gravity if it has none. Give the critter a box,
    /// with setBox, so that it also keeps to slopes and steps up stairs.
    void setJumpHeight(float height) { _jumpHeight = height; }
    /// The usual choice: the same keys then give the same path, whichever camera is shown.
    void setReferenceCamera(OkCamera* camera) { _reference = camera; }
    /// For rooms with fixed cameras, where W should mean "away from the screen".
    void setUseActiveCamera(bool use) { _useActiveCamera = use; }

    /// The step that the keys ask for, as seen from a camera with this rotation.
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
    cVector _drift; ///< the level velocity of the ground that it last stood on
    POP_BUILT_IN_FIELDS(OkGroundController, OkAvatarController, _moveSpeed, _reference,
                        _useActiveCamera, _nudging, pop::addedLater, _jumpHeight, _jumper, _drift)
};
