// A camera's pose, and its part in a tick.
#include "framework/avatar/camera.h"

#include "framework/avatar/internal/cameraeffectsstate.h"
#include "framework/avatar/internal/eyeholder.h"
#include "framework/base/archivetypes.h"
#include "framework/base/error.h"
#include "framework/base/internal/activity.h"
#include "framework/base/log.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/critterchecks.h"

IMPLEMENT_SERIAL(OkCamera, CObject, 0)

namespace {

/// A NaN is refused, since it would blank the picture for good.
bool isUsable(const cVector& values, const OkCamera& camera) {
    if (!values.isFinite())
        pop::warnOnce("NaN " + pop::className(camera),
                      pop::className(camera) + " \"" + camera.getName() +
                          "\" was given a NaN or an infinity, and stayed as it was. Look for a "
                          "division by zero.");
    return values.isFinite();
}

} // namespace

OkCamera::OkCamera(const std::string& name, int width, int height)
    : _name(name), _effectsState(std::make_unique<pop::CameraEffectsState>()),
      _eyeHolder(std::make_unique<pop::EyeHolder>(this)), _eye(_eyeHolder->eye()) {
    resize(width, height);
    _eye->place(_pose, upFrame());
}

OkCamera::~OkCamera() {
    withdraw();
}

void OkCamera::Serialize(CArchive& ar) {
    ar.transfer(_name, _size, _pose, _effects, *_effectsState, _followed, _targetdistance, _updated,
                _lowestpitch, _highestpitch);
    ar.transferFields(*_eye);
    ar.transferListedFields(*this, typeid(OkCamera));
    if (!(_lowestpitch <= _highestpitch))
        throw pop::InputError("a camera's pitch limits are crossed");
}

cGame* OkCamera::pgame() const {
    return _eye->pgame();
}

pop::UpFrame OkCamera::upFrame() const {
    return _eye->upFrame();
}

void OkCamera::setPosition(const OkPoint& position) {
    if (isUsable(position, *this)) _pose.position = position;
    placeEye();
}

void OkCamera::setRotation(const OkRotation& rotation) {
    if (isUsable({rotation.getPitch(), rotation.getYaw(), rotation.getRoll()}, *this))
        _pose.rotation = rotation;
    placeEye();
}

void OkCamera::lookAt(const OkPoint& point) {
    if (point != getPosition())
        setRotation(upFrame().facing(point - getPosition(), getRotation().getYaw()));
}

void OkCamera::turnTo(const OkRotation& rotation) {
    setRotation({std::clamp(rotation.getPitch(), _lowestpitch, _highestpitch),
                 pop::wrappedAngle(rotation.getYaw()), rotation.getRoll()});
}

void OkCamera::look(float yawDeg, float pitchDeg) {
    const OkRotation now = getRotation();
    OkCamera::turnTo({now.getPitch() + pop::radians(pitchDeg), now.getYaw() - pop::radians(yawDeg),
                      now.getRoll()});
}

void OkCamera::listen(float dt, const cController& controller) {
    constexpr Real degreesPerPixel = 0.05f;
    constexpr Real degreesPerSecond = 110;
    const cVector arrows(controller.keyoncontrol(VK_RIGHT) - controller.keyoncontrol(VK_LEFT),
                         controller.keyoncontrol(VK_UP) - controller.keyoncontrol(VK_DOWN));
    cVector turn = degreesPerSecond * dt * (controller.stick(1) + arrows);
    if (controller.captured())
        turn +=
            degreesPerPixel * cVector(controller.mouseDelta().x(), -controller.mouseDelta().y());
    if (!turn.isZero()) look(turn.x(), turn.y());
    if (controller.wheel() != 0) zoom(controller.wheel());
}

pop::KeyHints OkCamera::keyHints() const {
    return {{{VK_LBUTTON}, "capture the mouse, to look with it"},
            {{VK_ESCAPE}, "release the mouse"},
            {pop::arrowKeys(), "look", {VK_CONTROL}}};
}

void OkCamera::shake(Real size, Real seconds) {
    _effectsState->shake(size, seconds);
}

void OkCamera::cut() {
    _effectsState->catchUp();
    placeEye();
    pop::CritterAccess::forgetLastPose(*_eye);
}

void OkCamera::placeEye() {
    _eye->place(shownPose(), upFrame());
    if (!_gliding) pop::CritterAccess::forgetLastPose(*_eye);
}

// The eye may have been given another listener, such as a viewer's. Its moves become the camera's.
void OkCamera::runEye(Real dt) {
    _eye->feellistener(dt);
    const cListener& listener = *_eye->plistener();
    if (typeid(listener) == typeid(pop::CameraListener)) return;
    _eye->move(dt);
    _eye->update(nullptr, dt);
    _eye->animate(dt);
    pop::CritterChecks::checkFinite(*_eye, "listen");
    const pop::CameraPose shown = shownPose();
    const cVector ahead = _eye->attitudeTangent();
    _pose.position += _eye->position() - shown.position;
    _pose.fieldOfView = _eye->fieldOfViewRadians();
    if (ahead.distanceTo(-upFrame().axesOf(shown.rotation).column(2)) > SMALL_REAL)
        _pose.rotation = upFrame().facing(ahead, _pose.rotation.getYaw());
}

void OkCamera::track(const OkObject* target, Real dt) {
    const pop::Ref<cCritter> subject(const_cast<cCritter*>(target)); // the update may delete it
    if (target && pop::CritterAccess::jumped(*target)) cut();
    const std::unique_ptr<cCritter> standIn = _effectsState->standInFor(target, _effects.deadZone);
    pop::runMethod(*this, "updateForTarget",
                   [&] { updateForTarget(standIn ? standIn.get() : target, dt); });
    _updated = true;
    _targetdistance = subject ? subject->distanceTo(getPosition()) : 0;
    _effectsState->advance(dt, *this, _effects, subject);
    placeEye();
}
