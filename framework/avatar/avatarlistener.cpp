// From the shared controller to an avatar's own.
#include "framework/avatar/avatar.h"

#include "framework/avatar/internal/cameraregistry.h"
#include "framework/base/archivetypes.h"
#include "framework/base/internal/activity.h"
#include "framework/base/internal/likelymistake.h"
#include "framework/game/game.h"
#include "framework/input/internal/inputqueue.h"

IMPLEMENT_SERIAL(pop::AvatarListener, cListener, 0)

namespace pop {

namespace {

OkInputState inputFor(const cCritter& critter) {
    const cController& keys = *critter.pgame()->pcontroller();
    const cVector2 stick = keys.stick(0);
    constexpr Real pushed = InputQueue::pushed;
    OkInputState input;
    input.forward = keys.keyon(VK_W) || stick.y() > pushed;
    input.backward = keys.keyon(VK_S) || stick.y() < -pushed;
    input.strafeLeft = keys.keyon(VK_A) || stick.x() < -pushed;
    input.strafeRight = keys.keyon(VK_D) || stick.x() > pushed;
    input.moveUp = keys.keyon(VK_E);
    input.moveDown = keys.keyon(VK_Q);

    // A stick also presses the arrows, and a player's controls give one key two names. Neither
    // should count twice.
    const Controls* controls = critter.pcontrols();
    const auto differs = [&](int key, int other) {
        return !controls || controls->keysFor(key) != controls->keysFor(other);
    };
    const auto turns = [&](int arrow, int letter) {
        return keys.keyonplain(arrow) && stick.isZero() && differs(arrow, letter);
    };
    input.turnLeft = turns(VK_LEFT, VK_A);
    input.turnRight = turns(VK_RIGHT, VK_D);
    input.turnUp = turns(VK_UP, VK_W);
    input.turnDown = turns(VK_DOWN, VK_S);
    input.action1 = keys.keyonsingle(VK_SPACE);
    input.action1Held = keys.keyon(VK_SPACE);
    input.action2 = keys.keyonsingle(VK_T);
    input.action3 = keys.keyonsingle(VK_R);
    input.action4 = keys.keyonsingle(VK_F) && differs(VK_F, VK_SPACE);
    input.exit = keys.keyonsingle(VK_ESCAPE);
    for (int key = VK_9; key >= VK_1; --key)
        if (keys.keyonsingle(key)) input.changeCamera = key - VK_1;

    if (keys.captured() || !CameraRegistry::of(*critter.pgame()).pointerLockOnClick) {
        input.panX = keys.mouseDelta().x();
        input.panY = -keys.mouseDelta().y();
    }
    return input;
}

} // namespace

void AvatarListener::Serialize(CArchive& ar) {
    ar.transfer(_avatar);
}

void AvatarListener::install(cCritter* pcritter) {
    const UpFrame frame = pcritter->upFrame();
    pcritter->restoreMaxspeed();
    pcritter->setAttitudeToMotionLock(FALSE);
    pcritter->setAttitude(
        frame.attitudeFor(frame.headingOf(pcritter->attitudeTangent()).value_or(0)));
}

void AvatarListener::listen(Real dt, cCritter* pcritter) {
    OkAvatarController* controller = _avatar ? _avatar->getController() : nullptr;
    if (!controller) return OkAvatarController::drive(*pcritter, {});
    if (pcritter->moveBox().isFlat() && pcritter->upFrame().up() == cVector::YAXIS &&
        pcritter->in3DWorld())
        warnOfLikelyMistake("OkAvatar in a flat movebox",
                            className(*pcritter) +
                                " cannot walk along z, since it was made before setBorder gave the "
                                "world its depth. Call setMoveBox(border()) on it.");
    if (pcritter->pcontrols() || CameraRegistry::of(*pcritter->pgame()).activeAvatar == _avatar)
        runMethod(*controller, "update",
                  [&] { controller->update(dt, inputFor(*pcritter), *pcritter); });
    else
        controller->rest(*pcritter);
}

KeyHints AvatarListener::keyHints(cCritter* /*pcritter*/) const {
    return _avatar && _avatar->getController() ? _avatar->getController()->keyHints() : KeyHints();
}

} // namespace pop
