#include "framework/avatar/okcore.h"

#include "framework/avatar/internal/cameraregistry.h"
#include "framework/base/error.h"
#include "framework/base/internal/required.h"

#include <algorithm>

using pop::CameraRegistry;

namespace {

CameraRegistry& castOrFail(const std::string& function) {
    if (!CameraRegistry::current())
        pop::fail("OkCore::" + function +
                  " needs a game. Call it in your game's constructor, or later.");
    return *CameraRegistry::current();
}

std::vector<OkCamera*> numberedCameras() {
    return CameraRegistry::current() ? CameraRegistry::current()->numbered()
                                     : std::vector<OkCamera*>();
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
    if (camera) CameraRegistry::current()->refresh(*camera);
}

} // namespace

void OkCore::addCamera(OkCamera* camera) {
    castOrFail("addCamera").addNumbered(pop::required(camera, "OkCore::addCamera"));
}

void OkCore::clearCameras() {
    if (CameraRegistry::current()) CameraRegistry::current()->clearCameras();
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
    return CameraRegistry::current() ? CameraRegistry::current()->activeCamera() : nullptr;
}

OkCamera* OkCore::getCameraOfView(int index) {
    return CameraRegistry::current() && index >= 0 && index < CameraRegistry::mostViews
               ? CameraRegistry::current()->shownIn(index)
               : nullptr;
}

int OkCore::getCurrentCameraIndex() {
    return indexOfCamera([](const OkCamera* camera) { return camera == getCamera(); });
}

void OkCore::switchCamera(int index) {
    if (OkCamera* camera = getCameraAt(index))
        CameraRegistry::current()->choiceOf(CameraRegistry::current()->activeView).show(camera);
}

void OkCore::applyLook(float yawDeg, float pitchDeg) {
    changeShownCamera([&](OkCamera& camera) { camera.look(yawDeg, pitchDeg); });
}

void OkCore::applyZoom(float notches) {
    changeShownCamera([&](OkCamera& camera) { camera.zoom(notches); });
}

OkAvatar* OkCore::getActiveAvatar() {
    return CameraRegistry::current() ? CameraRegistry::current()->activeAvatar.get() : nullptr;
}

void OkCore::setActiveAvatar(OkAvatar* avatar) {
    if (avatar) castOrFail("setActiveAvatar").adopt(*avatar);
    if (CameraRegistry::current()) CameraRegistry::current()->activeAvatar = avatar;
}

void OkCore::setShowGizmos(bool show) {
    castOrFail("setShowGizmos").showGizmos = show;
}

bool OkCore::getShowGizmos() {
    return CameraRegistry::current() && CameraRegistry::current()->showGizmos;
}

void OkCore::setPointerLockOnClick(bool lock) {
    castOrFail("setPointerLockOnClick").pointerLockOnClick = lock;
}
