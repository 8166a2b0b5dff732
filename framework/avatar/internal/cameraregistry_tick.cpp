// The cameras' part in a tick, and in a frame.
#include "framework/avatar/internal/cameraregistry.h"

#include "framework/base/internal/hash.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/world.h"
#include "framework/input/internal/mutedcontroller.h"
#include "framework/math/functions.h"

namespace pop {

void CameraRegistry::beginTick() {
    _cameras.forEach([](OkCamera& camera) { camera._eye->beginTick(); });
}

void CameraRegistry::prepareCameras() {
    _cameras.forEach([this](OkCamera& camera) {
        if (camera._updated) return;
        camera.prepare(targetOf(camera));
        camera.placeEye();
    });
}

void CameraRegistry::step(Real gameDt) {
    const CallbackScope scope;
    _cameras.forEach([this](OkCamera& camera) {
        camera._gliding = true;
        const MutedController onlyIfShown(_world.controller,
                                          &camera != activeCamera() || _world.menus.hasInput());
        camera.runEye(tickSeconds);
    });
    _world.events.fire(PHYSICS_PROCESS, gameDt);
    _cameras.forEach([this](OkCamera& camera) {
        camera.track(targetOf(camera), tickSeconds);
        camera._gliding = false;
    });
}

void CameraRegistry::refresh(OkCamera& camera) const {
    const CallbackScope scope;
    camera.track(targetOf(camera), 0);
}

void CameraRegistry::drawGizmos(cGraphics& graphics, const OkCamera* shown) const {
    const cColorStyle pen(FALSE, TRUE, palette::pink, palette::pink, 2);
    for (int index = 0; showGizmos && index < _cameras.GetSize(); ++index) {
        const OkCamera& camera = *_cameras[index];
        if (&camera == shown) continue;
        // A pyramid from the eye to its picture, with a peak on the picture's top edge.
        const Real up = math::tan(camera._pose.fieldOfView / 2);
        const Real across = up * camera._size.x / camera._size.y;
        const std::array<cVector, 4> corners = {
            {{1, across, up}, {1, -across, up}, {1, -across, -up}, {1, across, -up}}};
        graphics.pushMatrix();
        graphics.loadMatrix(camera._eye->attitudeBetweenTicks(graphics.blend()));
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            graphics.drawline({}, corners[corner], &pen);
            graphics.drawline(corners[corner], corners[(corner + 1) % corners.size()], &pen);
            if (corner < 2) graphics.drawline(corners[corner], {1, 0, 1.6f * up}, &pen);
        }
        graphics.popMatrix();
    }
}

void CameraRegistry::addToHash(Hash& hash) const {
    for (int index = 0; index < _cameras.GetSize(); ++index) {
        const OkCamera& camera = *_cameras[index];
        const CameraPose shown = camera.shownPose();
        hash.add(camera.getPosition(), camera.forward(), shown.position, shown.rotation.getYaw(),
                 shown.rotation.getPitch(), shown.fieldOfView, &camera == activeCamera());
    }
}

} // namespace pop
