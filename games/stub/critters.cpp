// The stub's cast. Each joins the game just by being made with `new X(pgame)`.
#include "games/stub/stub.h"

IMPLEMENT_SERIAL(cCritterStubPlayer, cCritterArmedPlayer, 0)
IMPLEMENT_SERIAL(cCritterStubPlayerBullet, cCritterBullet, 0)
IMPLEMENT_SERIAL(cCritterStubRival, cCritterArmedRobot, 0)
IMPLEMENT_SERIAL(cCritterStubRivalBullet, cCritterBulletSilver, 0)
IMPLEMENT_SERIAL(cCritterStubProp, cCritter, 0)

using namespace pop::palette;

cCritterStubPlayer::cCritterStubPlayer(cGame* pownergame) : cCritterArmedPlayer(pownergame) {
    psprite()->setColorStyle(pop::neon(cyan));
    setRadius(0.65f);
    setListener(new cListenerScooter);
    setMaxspeed(6);
    setWrapflag(CLAMP);
    setBulletClass(RUNTIME_CLASS(cCritterStubPlayerBullet));
    _waitshoot = 0.15f;
}

BOOL cCritterStubPlayer::collide(cCritter* pother) {
    if (!cCritterArmedPlayer::collide(pother)) return FALSE;
    if (pother->IsKindOf(RUNTIME_CLASS(cCritterStubProp)) && health() > 0) {
        addHealth(1);
        playSound("Ding");
        pother->die();
    }
    return TRUE;
}

cCritterStubPlayerBullet::cCritterStubPlayerBullet() {
    psprite()->setColorStyle(pop::neon(amber));
    setRadius(0.22f);
    setSpeed(15);
}

void cCritterStubPlayerBullet::initialize(cCritterArmed* pshooter) {
    cCritterBullet::initialize(pshooter);
    playSound("Laser");
}

cCritterStubRival::cCritterStubRival(cGame* pownergame) : cCritterArmedRobot(pownergame) {
    setSprite(new cSpriteIcon(pownergame ? pownergame->randomBitmapID() : IDB_UFO));
    setRadius(0.8f);
    setAttitudeToMotionLock(FALSE);
    setValue(10);
    moveToMoveboxEdge();
    randomizeVelocity();
    addForce(new cForceClassEvade(3, 2, RUNTIME_CLASS(cCritterStubPlayerBullet)));
    addForce(new cForceObjectSeek(pplayer(), 4));
    _ptarget = pplayer();
    setBulletClass(RUNTIME_CLASS(cCritterStubRivalBullet));
    cCritterArmedRobot::setWaitShoot(2.5f);
}

void cCritterStubRival::die() {
    pop::burst(position(), coral, radius());
    playSound("Explosion");
    cCritterArmedRobot::die();
}

cCritterStubRivalBullet::cCritterStubRivalBullet() {
    psprite()->setColorStyle(pop::neon(coral));
    setRadius(0.3f);
    setSpeed(6);
    setValue(1);
}

cCritterStubProp::cCritterStubProp(cGame* pownergame) : cCritter(pownergame) {
    if (pownergame) setSprite(pownergame->randomSprite(pownergame->spritetype()));
    psprite()->setColorStyle(pop::neon(mint));
    setValue(0);
    moveToMoveboxEdge(0.35f);
    setMaxspeed(2);
    randomizeVelocity();
    addForce(new cForceEvadeBullet(2, 2, TRUE));
}

void cCritterStubProp::die() {
    pop::burst(position(), mint, radius());
    cCritter::die();
}
