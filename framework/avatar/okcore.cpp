#include "framework/avatar/okcore.h"

#include "framework/avatar/internal/cast.h"
#include "framework/base/error.h"
#include "framework/base/internal/required.h"

#include <algorithm>

using pop::Cast;

namespace {

Cast& castOrFail(const std::string& function) {
    if (!Cast::current())
        pop::fail("OkCore::" + function +
                  " needs a game. Call it in your game's constructor, or later.");
    return *Cast::current();
}

std::vector<OkCamera*> numberedCameras() {
    return Cast::current() ? Cast::current()->numbered() : std::vector<OkCamera*>();
}

template <class Test> int indexOfCamera(Test test) {
    const std::vector<OkCamera*> cameras = numberedCameras();
    const auto found = std::find_if(cameras.begin(), cameras.end(), test);
    return found == cameras.end() ? -1 : static_cast<int>(found - cameras.begin());
}

template <class Change> void changeShownCamera(Change change) {
    const pop::Ref<OkCamera> camera = OkCore::getCamera();
    const pop::CallbackScope scope;
    if (camera) change(*camera);
    if (camera) Cast::current()->refresh(*camera);
}

} // namespace

void OkCore::addCamera(OkCamera* camera) {
    castOrFail("addCamera").addNumbered(pop::required(camera, "OkCore::addCamera"));
}

void OkCore::clearCameras() {
    if (Cast::current()) Cast::current()->clearCameras();
}

int OkCore::getCameraCount() {
    return static_cast<int>(numberedCameras().size());
}

OkCamera* OkCore::getCameraAt(int index) {
    return index >= 0 && index < getCameraCount() ? numberedCameras()[index] : nullptr;
}

int OkCore::findCamera(const std::string& name) {
    return indexOfCamera([&](const OkCamera* camera) { return camera->getName() == name; });
}

OkCamera* OkCore::getCamera() {
    return Cast::current() ? Cast::current()->activeCamera() : nullptr;
}

OkCamera* OkCore::getCameraOfView(int index) {
    return Cast::current() && index >= 0 && index < Cast::mostViews
               ? Cast::current()->shownIn(index)
               : nullptr;
}

int OkCore::getCurrentCameraIndex() {
    return indexOfCamera([](const OkCamera* camera) { return camera == getCamera(); });
}

void OkCore::switchCamera(int index) {
    if (OkCamera* camera = getCameraAt(index))
        Cast::current()->screen(Cast::current()->activeView).show(camera);
}

void OkCore::applyLook(float yawDeg, float pitchDeg) {
    changeShownCamera([&](OkCamera& camera) { camera.look(yawDeg, pitchDeg); });
}

void OkCore::applyZoom(float notches) {
    changeShownCamera([&](OkCamera& camera) { camera.zoom(notches); });
}

OkAvatar* OkCore::getActiveAvatar() {
    return Cast::current() ? Cast::current()->activeAvatar.get() : nullptr;
}

void OkCore::setActiveAvatar(OkAvatar* avatar) {
    if (avatar) castOrFail("setActiveAvatar").adopt(*avatar);
    if (Cast::current()) Cast::current()->activeAvatar = avatar;
}

void OkCore::setShowGizmos(bool show) {
    castOrFail("setShowGizmos").showGizmos = show;
}

bool OkCore::getShowGizmos() {
    return Cast::current() && Cast::current()->showGizmos;
}

void OkCore::setPointerLockOnClick(bool lock) {
    castOrFail("setPointerLockOnClick").pointerLockOnClick = lock;
}
