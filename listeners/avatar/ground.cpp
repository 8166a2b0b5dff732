#include "listeners/avatar/ground.h"

#include "framework/base/archivetypes.h"
#include "framework/math/functions.h"

IMPLEMENT_SERIAL(OkGroundController, OkAvatarController, 0)

OkGroundMove OkGroundController::computeGroundMove(const OkInputState& input,
                                                   const OkRotation& frame, float speed,
                                                   float dtSeconds) {
    const OkRotation level(0, frame.getYaw());
    const cVector sum = (input.forward - input.backward) * level.getForwardVector() +
                        (input.strafeRight - input.strafeLeft) * level.getRightVector();
    if (sum.magnitude() <= 1e-4f) return {.facingYaw = frame.getYaw()};
    const cVector step = speed * dtSeconds * sum.direction();
    return {true, step.x(), step.z(), pop::math::atan2(-sum.x(), -sum.z())};
}

void OkGroundController::update(float dt, const OkInputState& input, OkObject& controlled) {
    const OkCamera* camera =
        _useActiveCamera && OkCore::getCamera() ? OkCore::getCamera() : _reference.get();
    if (camera) {
        const pop::UpFrame frame = controlled.upFrame();
        const OkGroundMove second = computeGroundMove(input, camera->getRotation(), _moveSpeed, 1);
        walk(controlled, frame.toWorld({second.dx, 0, second.dz}));
        if (second.moved) controlled.setAttitude(frame.attitudeFor(second.facingYaw + pop::pi));
    } else {
        steerByOwnFacing(dt, input, controlled);
    }
    if (_jumpHeight > 0)
        jump(dt, input, controlled);
    else
        nudge(input.moveUp - input.moveDown, controlled);
}

// In the air, a jumping critter keeps the velocity of the platform that it left. One that rides a
// carrier does not need that, since its velocity is relative to the carrier even in a jump.
void OkGroundController::walk(OkObject& controlled, const cVector& velocity) {
    const bool carried = controlled.onGround() || controlled.pcarrier();
    if (carried && _jumpHeight > 0)
        _drift = controlled.upFrame().level(controlled.groundVelocity());
    drive(controlled, carried || _drift.isZero() ? velocity : velocity + _drift);
}

void OkGroundController::jump(float dt, const OkInputState& input, OkObject& controlled) {
    if (!controlled.in3DWorld()) return;
    pop::Jumper::ensureGravity(controlled, -controlled.upFrame().up());
    controlled.setBounciness(0);
    if (_jumper.update(dt, controlled, _jumpHeight, input.action1, input.action1Held))
        onJump(controlled);
}

void OkGroundController::steerByOwnFacing(float dt, const OkInputState& input,
                                          OkObject& controlled) {
    const pop::UpFrame frame = controlled.upFrame();
    const Real turn = dt * TURNSPEED * (input.strafeLeft - input.strafeRight);
    const cMatrix facing =
        frame.attitudeFor(frame.headingOf(controlled.attitudeTangent()).value_or(0) + turn);
    if (turn != 0) controlled.setAttitude(facing);
    walk(controlled, _moveSpeed * (input.forward - input.backward) * facing.column(0));
}

// While E or Q is held, it overrides gravity. When the key is released, the vertical motion stops
// at once.
void OkGroundController::nudge(Real direction, OkObject& controlled) {
    const bool wasNudging = std::exchange(_nudging, direction != 0);
    if ((!_nudging && !wasNudging) || !controlled.in3DWorld()) return;
    const pop::UpFrame frame = controlled.upFrame();
    controlled.setTempMaxspeed(controlled.maxspeed() + std::abs(_moveSpeed));
    controlled.setVelocity(frame.level(controlled.velocity()) +
                           direction * _moveSpeed * frame.up());
    if (_nudging) controlled.setAcceleration(frame.level(controlled.acceleration()));
}

void OkGroundController::rest(OkObject& controlled) {
    OkAvatarController::rest(controlled);
    nudge(0, controlled);
}

pop::KeyHints OkGroundController::keyHints() const {
    if (_jumpHeight > 0) return {{{VK_W, VK_A, VK_S, VK_D}, "move"}, {{VK_SPACE}, "jump"}};
    return {{{VK_W, VK_A, VK_S, VK_D}, "move"}, {{VK_E, VK_Q}, "go up and down"}};
}
