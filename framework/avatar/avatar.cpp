#include "framework/avatar/avatar.h"

#include "framework/avatar/internal/cameraregistry.h"
#include "framework/base/archivetypes.h"
#include "framework/base/internal/classcheck.h"
#include "framework/core/biota.h"

#include <algorithm>

IMPLEMENT_SERIAL(OkAvatarController, CObject, 0)
IMPLEMENT_SERIAL(OkAvatar, CObject, 0)

namespace {

/// That of the critter's game, or else of the current one. Null if there is no game.
pop::CameraRegistry* castFor(const cCritter* pcritter) {
    return pcritter && pcritter->pownerbiota()
               ? &pop::CameraRegistry::of(*pcritter->pownerbiota()->pgame())
               : pop::CameraRegistry::current();
}

} // namespace

void OkAvatarController::drive(OkObject& controlled, const cVector& velocity) {
    constexpr Real fastestFall = 55;
    const pop::UpFrame frame = controlled.upFrame();
    controlled.setTempMaxspeed(velocity.magnitude() +
                               std::max(controlled.maxspeedstandard(), fastestFall));
    controlled.setVelocity(frame.level(velocity) +
                           frame.heightOf(controlled.velocity()) * frame.up());
}

OkAvatar::OkAvatar(OkObject* controlled, OkAvatarController* controller) : _controlled(controlled) {
    setController(controller);
    if (pop::CameraRegistry* registry = controlled ? castFor(controlled) : nullptr)
        registry->adopt(*this);
}

void OkAvatar::Serialize(CArchive& ar) {
    ar.transfer(_controlled, _controller, _rig);
}

void OkAvatar::setController(OkAvatarController* controller) {
    const pop::CallbackScope scope;
    if (_controller && _controlled && _controller != controller) _controller->rest(*_controlled);
    _controller = controller;
    if (controller) pop::checkClassOf(*controller);
    if (!controller || !_controlled) return;
    const auto* installed = dynamic_cast<pop::AvatarListener*>(_controlled->plistener());
    if (!installed || installed->avatar() != this)
        _controlled->setListener(new pop::AvatarListener(this));
}

OkAvatarController* OkAvatar::releaseController() {
    const pop::CallbackScope scope;
    if (_controller && _controlled) _controller->rest(*_controlled);
    return _controller.release();
}

void OkAvatar::addCamera(OkCamera* camera) {
    if (!camera || hasCamera(camera)) return;
    if (pop::CameraRegistry* registry = castFor(_controlled)) registry->adopt(*camera);
    _rig.emplace_back(camera);
}

bool OkAvatar::hasCamera(const OkCamera* camera) const {
    return camera && std::find(_rig.begin(), _rig.end(), camera) != _rig.end();
}

void OkAvatar::update(float dt, const OkInputState& input) {
    const pop::CallbackScope scope;
    if (_controller && _controlled) _controller->update(dt, input, *_controlled);
    for (const pop::Ref<OkCamera>& camera : std::vector(_rig))
        if (camera) camera->updateForTarget(_controlled, dt);
}
