#include "listeners/camera/firstperson.h"

#include "framework/avatar/okcore.h"
#include "framework/game/game.h"

#include <algorithm>

IMPLEMENT_SERIAL(OkFirstPersonCamera, OkCamera, 0)

namespace {

cVector withoutSlack(const cVector2& stick) {
    constexpr Real deadZone = 0.1f;
    const auto trimmed = [](Real axis) {
        return std::copysign(std::fmax(std::abs(axis) - deadZone, 0.0f), axis);
    };
    return {trimmed(stick.x()), trimmed(stick.y())};
}

/// Returns 1 if the first key is down, or else -1 if the second is, or else 0.
Real firstWins(const cController& controller, int first, int second) {
    return controller.keyon(first) ? 1 : controller.keyon(second) ? -1 : 0;
}

cVector atMostUnit(const cVector& push) {
    return push.magnitude() > 1 ? push.direction() : push;
}

} // namespace

OkFirstPersonCamera::OkFirstPersonCamera(const std::string& name, int width, int height)
    : OkCamera(name, width, height) {
    setPerspective(75, 0.01f, 100);
    setPitchLimits(-45, 60);
}

void OkFirstPersonCamera::joinGame(cGame& game) {
    pop::Events& events = game.events();
    _subscriptions = {
        events.subscribe(pop::PHYSICS_PROCESS, [this] { onPhysicsProcess(); }),
        events.subscribe(pop::PROCESS, [this](Real blend) { onProcess(blend); }),
        events.subscribe(pop::INPUT, [this](const pop::KeyEvent& event) { onInput(event); }),
        events.subscribe(pop::RESIZED, [this](const pop::ResizeEvent& event) { onResize(event); })};
}

void OkFirstPersonCamera::setTransform(const cMatrix& transform) {
    setPosition(transform.lastColumn());
    setRotation({getRotation().getPitch(),
                 upFrame().facing(-transform.column(2), getRotation().getYaw()).getYaw()});
    _transform = cMatrix(getView()).inverse();
}

void OkFirstPersonCamera::setPitchLimits(Real lowestDegrees, Real highestDegrees) {
    _lowestpitch = pop::radians(std::min(lowestDegrees, highestDegrees));
    _highestpitch = pop::radians(std::max(lowestDegrees, highestDegrees));
}

bool OkFirstPersonCamera::isShown() const {
    return OkCore::getCamera() == this;
}

void OkFirstPersonCamera::listen(float /*dt*/, const cController& controller) {
    const cVector turn = pop::degrees(mouseSensitivity) * controller.mouseDelta();
    if (controller.captured() && !turn.isZero()) look(turn.x(), -turn.y());
}

void OkFirstPersonCamera::onPhysicsProcess() {
    cController& controller = *pgame()->pcontroller();
    const cVector moveStick = withoutSlack(controller.stick(0));
    if (isShown() && !moveStick.isZero()) controller.setCaptured(TRUE);
    if (!isShown() || !controller.captured()) {
        _speed = 0;
        return;
    }

    // A pad's left stick also presses the arrow keys, so they count only while the stick is
    // centred.
    cVector turn = withoutSlack(controller.stick(1));
    if (turn.isZero() && moveStick.isZero())
        turn = {-firstWins(controller, VK_LEFT, VK_RIGHT), firstWins(controller, VK_UP, VK_DOWN)};
    turn = pop::degrees(viewSensitivity * pop::tickSeconds) * atMostUnit(turn);
    if (!turn.isZero()) look(turn.x(), turn.y());

    const cVector keys(-firstWins(controller, VK_A, VK_D), firstWins(controller, VK_W, VK_S));
    const cVector push = atMostUnit(moveStick.isZero() ? keys : moveStick);
    const Real faster = _speed == 0 ? minMovementsSpeed : _speed + acceleration * pop::tickSeconds;
    _speed = push.isZero() ? 0 : std::min(faster, maxMovementsSpeed);
    const cVector up = upFrame().up();
    setPosition(getPosition() + _speed * (push.x() * right() + push.y() * (up * right())) +
                minMovementsSpeed * firstWins(controller, VK_Q, VK_Z) * up);
}

void OkFirstPersonCamera::onProcess(Real blend) {
    const cController& controller = *pgame()->pcontroller();
    const cVector turn = isShown() && controller.captured()
                             ? mouseSensitivity * controller.untickedMouseDelta()
                             : cVector();
    const OkRotation ticked = shownPose().rotation;
    _transform =
        upFrame().axesOf({std::clamp(ticked.getPitch() - turn.y(), _lowestpitch, _highestpitch),
                          ticked.getYaw() - turn.x(), ticked.getRoll()});
    _transform.setLastColumn(pviewer()->attitudeBetweenTicks(blend).lastColumn());
}

void OkFirstPersonCamera::onInput(const pop::KeyEvent& event) {
    if (event.code != VK_LBUTTON || !isShown()) return;
    cController& controller = *pgame()->pcontroller();
    if (event.down)
        _capturedAtPress = controller.captured();
    else
        controller.setCaptured(!_capturedAtPress);
}

void OkFirstPersonCamera::onResize(const pop::ResizeEvent& event) {
    if (OkCore::getCameraOfView(event.view) == this) resize(event.size.x, event.size.y);
}

pop::KeyHints OkFirstPersonCamera::keyHints() const {
    return {{{VK_LBUTTON}, "capture the mouse, or release it"},
            {{VK_W, VK_A, VK_S, VK_D}, "move"},
            {{VK_Q, VK_Z}, "go up and down"},
            {pop::arrowKeys(), "look, as the mouse does"}};
}
