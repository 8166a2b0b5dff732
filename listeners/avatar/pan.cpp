#include "listeners/avatar/pan.h"

IMPLEMENT_SERIAL(OkPanController, OkAvatarController, 0)

void OkPanController::update(float dt, const OkInputState& input, OkObject& controlled) {
    const OkCamera* camera = OkCore::getCamera();
    if (!camera || dt <= 0) return drive(controlled, {});

    // The top of the screen is ahead for a camera that looks down or horizontally, and behind for
    // one that looks up.
    const OkRotation level(0, camera->getRotation().getYaw());
    const cVector top =
        (camera->getRotation().getPitch() > 0.001f ? -1 : 1) * level.getForwardVector();
    const Real distance = camera->viewDistance() > 0 ? camera->viewDistance() : 10;
    const cVector step =
        _speedPerPixel * distance * (input.panX * level.getRightVector() + input.panY * top);
    drive(controlled, controlled.upFrame().toWorld(step) / dt);
}
