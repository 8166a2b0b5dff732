#include "games/island/explorer.h"

namespace {

const pop::Emitter splash{.life = 0.8f,
                          .speed = 7,
                          .spread = 0.5f,
                          .gravity = {0, -14, 0},
                          .size = 0.3f,
                          .colors = {CN_WHITE, RGB(140, 226, 230)}};
const pop::Emitter puff{
    .life = 0.35f, .speed = 1.5f, .spread = 1.5f, .size = 0.2f, .growth = 2.5f, .alpha = 0.6f};

} // namespace

cCritterExplorer::cCritterExplorer(cGame* pgame) : cCritter(pgame) {
    setSprite(_pmodel = new pop::SpriteModel("explorer.glb"));
    _pmodel->setHeight(HEIGHT);
    _pmodel->setFadeTime(0.12f);
    _pmodel->play("Idle");
    setBox(0.5f, HEIGHT);
}

void cCritterExplorer::startAt(const cVector& place) {
    moveTo(_dryland = place);
    setVelocity({});
    setAttitude(upFrame().attitudeFor(_shownheading = 0));
    _cheering.stop();
}

void cCritterExplorer::update(CPopView* pview, Real dt) {
    cCritter::update(pview, dt);
    _cheering.tick();
    // A place is safe only if the ground is under its middle, and not just under its toes.
    const auto* pscenery = dynamic_cast<pop::Scenery*>(pground());
    Real drop = 0;
    if (pscenery && position().y() > 1 &&
        pscenery->intersectRay({position(), -cVector::YAXIS}, &drop) && drop < HEIGHT)
        _dryland = position();
    if (position().y() > 0) return;
    splash.burst(position(), 40);
    playSound("Whoop");
    moveTo(_dryland);
    setVelocity({});
}

void cCritterExplorer::animate(Real dt) {
    if (!onGround())
        _pmodel->play(velocity().y() > -2 ? "Jump" : "Fall");
    else if (speed() > 0)
        _pmodel->play("Run");
    else
        _pmodel->play(_cheering.running() ? "Cheer" : "Idle");

    const Real heading = upFrame().headingOf(attitudeTangent()).value_or(0);
    const Real lag = 0.75f * pop::wrappedAngle(_shownheading - heading);
    _shownheading = heading + lag;
    _pmodel->setSpriteAttitude(cMatrix::zRotation(lag));
    cCritter::animate(dt);
}

void cExplorerLegs::onJump(OkObject& controlled) {
    puff.burst(controlled.position() - cVector(0, cCritterExplorer::HEIGHT / 2), 6);
    cCritter::playSound("Pop", {.volume = 0.4f, .pitch = 0.7f});
}

void cCameraExplorer::listen(float dt, const cController& keys) {
    OkThirdPersonCamera::listen(dt, keys);
    if (!keys.stick(0).isZero()) return; // the left stick presses the arrows too
    const auto axis = [&](int plus, int minus) {
        return static_cast<float>(keys.keyonplain(plus) - keys.keyonplain(minus));
    };
    look(130 * dt * axis(VK_RIGHT, VK_LEFT), 70 * dt * axis(VK_UP, VK_DOWN));
}
