// Adding and finding a game's cameras and avatars, and what each camera follows.
#include "framework/avatar/internal/cameraregistry.h"

#include "framework/base/archivetypes.h"
#include "framework/base/internal/classcheck.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/world.h"

#include <algorithm>

namespace pop {

namespace {

// Those that the game's constructor made are filled in where they stand, so its pointers stay good.
template <class Object, class Adopt>
void introduceAll(CArchive& ar, OwnedArray<Object>& objects, Adopt adopt) {
    const int count = transferCount(ar, objects.GetSize());
    while (objects.GetSize() > count) objects.RemoveAt(count);
    for (int index = 0; index < count; ++index) {
        Object* object = ar.introduce(index < objects.GetSize() ? objects[index] : nullptr);
        if (index < objects.GetSize())
            objects.SetAt(index, object);
        else
            objects.Add(object);
        adopt(*object);
    }
}

} // namespace

CameraRegistry& CameraRegistry::of(const cGame& game) {
    World& world = World::of(const_cast<cGame&>(game));
    if (!world.cameraRegistry) world.cameraRegistry = new CameraRegistry(world);
    return static_cast<CameraRegistry&>(*world.cameraRegistry);
}

CameraRegistry* CameraRegistry::current() {
    return World::current() ? &of(World::current()->game) : nullptr;
}

void CameraRegistry::adopt(OkAvatar& avatar) {
    _avatars.Add(&avatar);
}

void CameraRegistry::adopt(OkCamera& camera) {
    _cameras.Add(&camera);
    if (camera.pgame() == &_world.game) return;
    checkClassOf(camera);
    CritterAccess::attach(*camera._eye, _world);
    camera.placeEye();
    camera.joinGame(_world.game);
}

void CameraRegistry::addNumbered(OkCamera& camera) {
    adopt(camera);
    if (std::find(_numbered.begin(), _numbered.end(), &camera) == _numbered.end())
        _numbered.emplace_back(&camera);
}

void CameraRegistry::clearCameras() {
    // One that was only borrowed lives on, so every pointer to it is cleared by hand.
    _cameras.forEach([](OkCamera& camera) { camera.dropReferences(); });
    _cameras.RemoveAll();
    _numbered.clear();
    for (CameraChoice& each : _choices) each.forgetChoice();
}

std::vector<OkCamera*> CameraRegistry::numbered() const {
    std::vector<OkCamera*> cameras(_numbered.begin(), _numbered.end());
    std::erase(cameras, nullptr);
    return cameras;
}

OkCamera* CameraRegistry::named(const std::string& name) const {
    for (int index = 0; index < _cameras.GetSize(); ++index)
        if (_cameras[index]->getName() == name) return _cameras[index];
    return nullptr;
}

std::vector<std::string> CameraRegistry::names() const {
    std::vector<std::string> all(_cameras.GetSize());
    for (int index = 0; index < _cameras.GetSize(); ++index)
        all[index] = _cameras[index]->getName();
    return all;
}

OkCamera* CameraRegistry::shownIn(int view) const {
    const auto first = std::find_if(_numbered.begin(), _numbered.end(),
                                    [](const Ref<OkCamera>& camera) { return camera != nullptr; });
    return _choices.at(view).shown(first == _numbered.end() ? nullptr : first->get());
}

OkAvatar* CameraRegistry::avatarFor(const OkCamera* camera) const {
    if (activeAvatar && activeAvatar->hasCamera(camera)) return activeAvatar;
    for (int index = 0; index < _avatars.GetSize(); ++index)
        if (_avatars[index]->hasCamera(camera) && _avatars[index]->getControlledObject())
            return _avatars[index];
    return activeAvatar;
}

cCritter* CameraRegistry::targetOf(const OkCamera& camera) const {
    if (camera._followed) return camera._followed;
    const OkAvatar* avatar = avatarFor(&camera);
    if (!avatar || !avatar->hasCamera(&camera))
        for (int view = 0; view < mostViews; ++view)
            if (_choices[view].followed && shownIn(view) == &camera) return _choices[view].followed;
    return avatar ? avatar->getControlledObject() : nullptr;
}

bool CameraRegistry::capturesOnClick() const {
    const OkAvatarController* controller = activeAvatar ? activeAvatar->getController() : nullptr;
    return pointerLockOnClick && ((activeCamera() && activeCamera()->capturesOnClick()) ||
                                  (controller && controller->usesMouse()));
}

void CameraRegistry::introduce(CArchive& ar) {
    introduceAll(ar, _cameras, [&](OkCamera& camera) {
        adopt(camera);
        ar.mention(*camera._eye);
    });
    introduceAll(ar, _avatars, [](OkAvatar&) {});
}

void CameraRegistry::Serialize(CArchive& ar) {
    _cameras.forEach([&](OkCamera& camera) { ar.transferFields(camera); });
    _avatars.forEach([&](OkAvatar& avatar) { ar.transferFields(avatar); });
    ar.transfer(_numbered, _choices, activeAvatar, showGizmos, pointerLockOnClick);
}

} // namespace pop
