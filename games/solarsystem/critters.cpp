// The planets, the comets and the bullets.
#include "games/solarsystem/solarsystem.h"

using namespace pop::palette;

cCritterPlanet::cCritterPlanet(cGame* pownergame, const cVector& position, Real radius,
                               COLORREF color)
    : cCritter(pownergame) {
    setSprite(new cSpriteSphere(radius));
    psprite()->setColorStyle(cColorStyle(TRUE, FALSE, color));
    setFixedflag(TRUE);
    setCollideReach(0);
    moveTo(position);
}

void cCritterPlanet::update(CPopView* pactiveview, Real dt) {
    cCritter::update(pactiveview, dt);
    const Real distance = position().magnitude();
    if (distance < 1) return;
    const Real speed = cGameSpacewarSun::orbitVelocityAt(position()).magnitude();
    moveTo(position().turn(dt * speed / distance), TRUE);
}

cCritterComet::cCritterComet(cGame* pownergame, cCritter* pearth) : cCritter(pownergame) {
    auto ice = std::make_unique<cPolygon>();
    ice->setRandomAsteroidPolygon(7, 9, 0.15f);
    ice->setColorStyle(pop::neon(violet));
    setSprite(std::move(ice));
    randomizeRadius(0.6f, 0.9f);
    setMaxspeed(4);
    setCollidePriority(cCollider::CP_CRITTER + 1); // so that it, and not a planet, is the caller
    setCollideReach(0);
    pop::onPurpose("cCritterComet::collide"); // it is for planets, and the player just bounces off
    _ptarget = pearth;
    if (pearth) addForce(new cForceObjectSeek(pearth, 0.45f));
}

void cCritterComet::update(CPopView* pactiveview, Real dt) {
    cCritter::update(pactiveview, dt);
    // Its tail points away from the sun.
    if (dt > 0) pop::spark(position(), 9 * position().direction(), violet, radius());
}

BOOL cCritterComet::collide(cCritter* pother) {
    if (!pother->IsKindOf(RUNTIME_CLASS(cCritterPlanet))) return cCritter::collide(pother);
    if (!touch(pother)) return FALSE;
    if (pother == _ptarget) {
        pother->addHealth(-1);
        pop::burst(pother->position(), coral, 1.8f);
        playSound("Explosion");
    }
    die();
    return TRUE;
}

void cCritterComet::die() {
    pop::burst(position(), violet, radius());
    playSound("Crunch");
    cCritter::die();
}

cCritterBulletSolar::cCritterBulletSolar() {
    psprite()->setColorStyle(pop::neon(mint));
    setRadius(0.28f);
    setSpeed(14);
    setMaxspeed(30);
}

void cCritterBulletSolar::update(CPopView* pactiveview, Real dt) {
    cCritterBullet::update(pactiveview, dt);
    if (dt > 0) pop::spark(position(), {}, mint, 0.2f);
}
