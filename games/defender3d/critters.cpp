// Defender3D's player, blocks and coins.
#include "games/defender3d/defender3d.h"

using namespace pop::palette;

void cSpriteRing::imagedraw(cGraphics* pgraphics, int /*drawflags*/) {
    pgraphics->multMatrix(cMatrix::yRotation(pop::pi / 2));
    glutSolidTorus(0.07f * _radius, _radius, 10, 40);
}

cCritterDefender3DPlayer::cCritterDefender3DPlayer(cGame* pownergame)
    : cCritterArmedPlayer(pownergame) {
    setSprite(new cSpriteRing);
    psprite()->setFillColor(cyan);
    setRadius(1.1f);
    setAttitude(cMatrix(-cVector::ZAXIS, -cVector::XAXIS, cVector::YAXIS, {}));
    setAimToAttitudeLock(FALSE); // a click aims the gun, and does not turn the view
    setListener(new cListenerArrowAttitude);
    setMaxspeed(12);
    setWrapflag(CLAMP);
    setCollideReach(0);
    _movebox.setZRange(_movebox.hiz() - 8, _movebox.hiz() - 1);
    _waitshoot = 0.16f;
}

void cCritterDefender3DPlayer::reset() {
    cCritterArmedPlayer::reset();
    moveTo(moveBox().center());
}

void cCritterDefender3DPlayer::feellistener(Real dt) {
    setAimVector(attitudeTangent());
    cCritterArmedPlayer::feellistener(dt);
}

cCritterBullet* cCritterDefender3DPlayer::shoot() {
    cCritterBullet* pbullet = cCritterArmedPlayer::shoot();
    pbullet->setSprite(new cSpriteSphere(0.22f));
    pbullet->psprite()->setFillColor(mint);
    pbullet->setMaxspeed(45);
    pbullet->setSpeed(pbullet->maxspeed());
    playSound("Laser");
    return pbullet;
}

BOOL cCritterDefender3DPlayer::collide(cCritter* pother) {
    if (!pother->IsKindOf(RUNTIME_CLASS(cCritterDefender3DCoin)) || !touch(pother)) return FALSE;
    if (health() > 0 && health() < PLAYERHEALTH) addHealth(1);
    playSound("Ding");
    pother->die();
    return TRUE;
}

void cCritterDefender3DPlayer::drawHighlight(cGraphics* pgraphics, Real /*ratio*/) {
    const cColorStyle pen(FALSE, TRUE, indigo, recentlyDamaged() ? coral : indigo, 2);
    const cMatrix pose = attitudeBetweenTicks(pgraphics->blend());
    for (const Real ahead : {9.0f, 27.0f})
        pgraphics->drawcircle(pose * cVector(ahead, 0), 0.8f, &pen);
}

cCritterDefender3DProp::cCritterDefender3DProp(cGame* pownergame, Real speed)
    : cCritter(pownergame) {
    cRandomizer& dice = *cRandomizer::pinstance();
    setSprite(new cPolygon(dice.random(4, 7)));
    psprite()->setColorStyle(pop::neon(pop::mixColors(pink, coral, dice.randomReal())));
    randomizeRadius(1.3f, 1.9f);
    setPrismDz(1.6f);
    setValue(10);
    setAttitudeToMotionLock(FALSE);
    setSpin(dice.randomReal(-1.5f, 1.5f));
    setCollideReach(0);

    setWrapflag(CLAMP);
    randomizePosition(moveBox().innerBox(3));
    moveToZ(moveBox().loz());
    setMaxspeed(speed);
    setVelocity(speed * cVector::ZAXIS);
}

void cCritterDefender3DProp::update(CPopView* pactiveview, Real dt) {
    cCritter::update(pactiveview, dt);
    if (!(_outcode & BOX_HIZ)) return;
    pplayer()->damage(1);
    delete_me();
}

void cCritterDefender3DProp::die() {
    pop::burst(position(), psprite()->lineColor(), radius());
    playSound("Crunch");
    for (int count = 0; count < 3; ++count) new cCritterDefender3DCoin(pgame(), position());
    cCritter::die();
}

cCritterDefender3DCoin::cCritterDefender3DCoin(cGame* pownergame, const cVector& position)
    : cCritter(pownergame) {
    psprite()->setColorStyle(cColorStyle(TRUE, FALSE, amber));
    setRadius(0.4f);
    setPrismDz(0.12f);
    setAttitudeToMotionLock(FALSE);
    setSpin(5, cVector::YAXIS);
    setCollideReach(0);
    setUseFixedLifetime(TRUE);

    setWrapflag(BOUNCE);
    setBounciness(0.5f);
    moveTo(position);
    setMaxspeed(25);
    setVelocity(2 * cVector::randomUnitVector() + 13 * cVector::ZAXIS);
    addForce(new cForceGravity(16));
}

int cCritterDefender3DCoin::collidesWith(cCritter* pother) {
    return pother == pplayer() ? cCritter::collidesWith(pother) : cCollider::DONTCOLLIDE;
}
