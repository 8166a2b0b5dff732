#include "games/harbor/cast.h"

void cWalkController::update(float dt, const OkInputState& input, OkObject& controlled) {
    OkInputState onFoot = input;
    onFoot.moveUp = onFoot.moveDown = false; // flying up would make the lift pointless
    OkGroundController::update(dt, onFoot, controlled);
    const bool grounded = std::abs(controlled.velocity().y()) < 0.001f;
    if (!input.action1 || !grounded) return;
    controlled.addVelocity(cVector(0, 10));
    cCritter::playSound("Pop");
}

void cDriveController::update(float dt, const OkInputState& input, OkObject& controlled) {
    const pop::UpFrame frame = controlled.upFrame();
    Real speed = controlled.velocity() % controlled.attitudeTangent();
    speed += dt * (20 * input.forward - 13 * input.backward - 1.25f * speed);
    const Real turn =
        dt * std::clamp(0.35f * speed, -2.0f, 2.0f) * (input.strafeLeft - input.strafeRight);
    controlled.setAttitude(
        frame.attitudeFor(frame.headingOf(controlled.attitudeTangent()).value_or(0) + turn));
    drive(controlled, speed * controlled.attitudeTangent());
}

void cCameraChase::listen(float dt, const cController& controller) {
    OkThirdPersonCamera::listen(dt, controller);
    if (!controller.stick(0).isZero()) return; // a pad's left stick presses the arrows too
    look(130 * dt * (controller.keyonplain(VK_RIGHT) - controller.keyonplain(VK_LEFT)),
         60 * dt * (controller.keyonplain(VK_UP) - controller.keyonplain(VK_DOWN)));
}

cCritterTraveller::cCritterTraveller(cGame* pownergame, cSprite* psprite, Real radius)
    : cCritter(pownergame) {
    if (psprite) setSprite(psprite);
    setRadius(radius);
    setWrapflag(CLAMP);
    setAbsorberflag(TRUE);
    setCollideReach(0);
    addForce(new cForceGravity(26));
}

void cCritterTraveller::animate(Real dt) {
    if (auto* pfigure = dynamic_cast<cSpriteQuake*>(psprite())) {
        const modelState_t onFoot = speed() > 1 ? MODEL_RUN : MODEL_IDLE;
        pfigure->setstate(std::abs(velocity().y()) > 2 ? MODEL_JUMP : onFoot);
        pfigure->setFrameRate(13);
    }
    cCritter::animate(dt);
}

void cCritterTraveller::setDown(const cVector& place, Real heading) {
    if (pcarrier()) pcarrier()->removeRider(this);
    moveTo(place);
    setVelocity({});
    setAttitude(upFrame().attitudeFor(heading));
}

cCritterStar::cCritterStar(cGame* pownergame, const cVector& place, cCritter* pcollector)
    : cCritter(pownergame) {
    auto star = std::make_unique<cPolygon>();
    star->setStarPolygon(5, 0.48f, {}, 0.8f, pop::pi / 2);
    star->setColorStyle(
        cColorStyle(TRUE, FALSE, pcollector ? RGB(40, 190, 255) : RGB(255, 205, 30)));
    setSprite(std::move(star));
    setFixedflag(TRUE);
    setCollideReach(0);
    moveTo(place);
    _ptarget = pcollector;
}

void cCritterStar::update(CPopView* pactiveview, Real dt) {
    cCritter::update(pactiveview, dt);
    psprite()->setSpriteAttitude(cMatrix::yRotation(2 * age()));
    const cCritter* pcollector = _ptarget ? _ptarget : pplayer();
    if (dt == 0 || distanceTo(pcollector) > radius() + pcollector->radius() + 0.3f) return;
    pplayer()->addScore(1);
    pop::burst(position(), psprite()->fillColor(), 0.8f);
    playSound("Ding");
    OkCore::getCameraAt(0)->shake(0.12f, 0.35f);
    delete_me();
}

void cCritterStar::draw(cGraphics* pgraphics, int drawflags) {
    // It is drawn upright and unlit, whichever way a carrier has turned it, so that it shines.
    pgraphics->pushMatrix();
    pgraphics->translate(attitudeBetweenTicks(pgraphics->blend()).lastColumn());
    pgraphics->enableLighting(FALSE);
    psprite()->draw(pgraphics, drawflags);
    pgraphics->enableLighting(TRUE);
    pgraphics->drawglow({}, 1.2f + pgraphics->eyePosition().distanceTo(position()) / 45,
                        psprite()->fillColor(), 0.55f);
    pgraphics->popMatrix();
}
