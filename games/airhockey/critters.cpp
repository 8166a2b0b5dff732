// The mallets, the puck and the goals.
#include "games/airhockey/airhockey.h"

void cListenerMallet::listen(Real dt, cCritter* pcritter) {
    const cController& keys = *pcritter->pgame()->pcontroller();
    const cVector push(keys.keyonplain(VK_RIGHT) - keys.keyonplain(VK_LEFT),
                       keys.keyonplain(VK_UP) - keys.keyonplain(VK_DOWN));
    const bool mouseMoved = std::exchange(_lastpointer, keys.pointer()) != keys.pointer();
    _usingmouse = push.isZero() && !pcritter->pcontrols() && (_usingmouse || mouseMoved);

    if (_usingmouse) {
        cListenerCursor::listen(dt, pcritter);
        // Any faster, and it could jump the puck.
        pcritter->setSpeed(std::min(pcritter->speed(), 36.0f));
    } else {
        pcritter->addVelocity(0.22f * (12 * push - pcritter->velocity()));
    }
}

cCritterHockeyPlayer::cCritterHockeyPlayer(cGame* pownergame, Real side) : cCritter(pownergame) {
    auto disc = std::make_unique<cPolygon>(32);
    disc->setColorStyle(pop::neon(hockeyColorOf(side)));
    auto tail = std::make_unique<cPolygon>();
    tail->setRegularPolygon(3, cVector(0, 0, 0.2f), 0.55f, pop::pi);
    tail->setColorStyle(cColorStyle(TRUE, FALSE, hockeyColorOf(side)));
    auto mallet = std::make_unique<cSpriteComposite>();
    mallet->add(std::move(disc));
    mallet->add(std::move(tail));
    setSprite(std::move(mallet));
    setRadius(0.8f);
    setPrismDz(0.9f);

    setDensity(INFINITEDENSITY);
    setAbsorberflag(TRUE);
    setCollidePriority(cCollider::CP_PLAYER);
    setCollideReach(0);
    setWrapflag(CLAMP);
    setMoveBox(
        cRealBox(cVector(0, moveBox().loy()), cVector(side * moveBox().hix(), moveBox().hiy())));
    moveTo(cVector(6.5f * side, 0));
    setListener(new cListenerMallet);
}

BOOL cCritterHockeyPlayer::collide(cCritter* pother) {
    const cVector before = pother->velocity();
    if (!cCritter::collide(pother)) return FALSE;
    if (pother->velocity().distanceTo(before) > 2) playSound("Pop");
    return TRUE;
}

cCritterHockeyRobot::cCritterHockeyRobot(cGame* pownergame, cCritter* ppuck)
    : cCritterHockeyPlayer(pownergame, -1) {
    setSprite(new cSpriteIcon(IDB_FACE));
    setRadius(0.8f);
    setAttitudeToMotionLock(FALSE);
    setListener(new cListener);
    setMaxspeed(7);
    _ptarget = ppuck;
}

void cCritterHockeyRobot::update(CPopView* pactiveview, Real dt) {
    cCritterHockeyPlayer::update(pactiveview, dt);
    if (!_ptarget) return;
    // It strikes a puck that is in front of it and in its own half. Otherwise it guards its goal.
    const cVector puck = _ptarget->position();
    const bool canStrike =
        puck.x() < 0.5f && puck.x() > position().x() && _ptarget->velocity().x() > -9;
    const cVector behindPuck = puck + 0.75f * (puck - cVector(9, 0)).direction();
    const cVector toGoal = (canStrike ? behindPuck : cVector(-7.3f, 0.3f * puck.y())) - position();
    const Real wantedSpeed = canStrike ? maxspeed() : std::min(3 * toGoal.magnitude(), maxspeed());
    addAcceleration(6 * (wantedSpeed * toGoal.direction() - velocity()));
}

cCritterHockeyPuck::cCritterHockeyPuck(cGame* pownergame) : cCritter(pownergame) {
    setSprite(new cPolygon(28));
    psprite()->setColorStyle(pop::neon(pop::palette::amber));
    psprite()->setFillColor(pop::palette::amber);
    setRadius(0.45f);
    setMaxspeed(21);
    setBounciness(0.93f);
    setCollideReach(0);
    addForce(new cForceDrag(0.1f));
    serve(-1);
}

void cCritterHockeyPuck::update(CPopView* pactiveview, Real dt) {
    cCritter::update(pactiveview, dt);
    if (dt == 0) return;
    // The table's air nudges a slow puck toward the far half, so that play never stalls.
    if (std::abs(velocity().x()) < 1) addAcceleration(cVector(position().x() > 0 ? -1 : 1, 0));
    if (_outcode != BOX_INSIDE && speed() > 3) playSound("Tock");
    if (speed() > 7) pop::spark(position(), {}, pop::palette::amber, 0.5f);
}

void cCritterHockeyPuck::serve(Real side) {
    moveTo(cVector(0, 0));
    setVelocity(cVector(2.4f * side, cRandomizer::pinstance()->randomReal(-1.5f, 1.5f)));
}

cCritterHockeyGoal::cCritterHockeyGoal(cGame* pownergame, Real x, cCritter* pscorer)
    : cCritterWall(cRealBox(cVector(x, 0), 0.3f, cGameAirhockey::GOALWIDTH - 0.6f, 0.7f),
                   pownergame) {
    psprite()->setColorStyle(pop::neon(hockeyColorOf(x)));
    setFillColor(hockeyColorOf(x));
    setCollideReach(0);
    _ptarget = pscorer;
}

BOOL cCritterHockeyGoal::collide(cCritter* pother) {
    auto* ppuck = dynamic_cast<cCritterHockeyPuck*>(pother);
    if (!ppuck || !cCritterWall::collide(ppuck)) return FALSE;
    pop::burst(ppuck->position(), hockeyColorOf(-position().x()), 1.6f);
    playSound(_ptarget == pplayer() ? "Tada" : "Whoop");
    if (_ptarget) _ptarget->addScore(1);
    ppuck->serve(position().x() > 0 ? 1 : -1);
    return TRUE;
}
