#include "games/spacewar/ship.h"

using namespace pop::palette;

cCritterArmedPlayerSpacewar::cCritterArmedPlayerSpacewar(cGame* pownergame)
    : cCritterArmedPlayer(pownergame) {
    setSprite(new cPolygon({{9, 0}, {-4, 5}, {-1.5f, 0}, {-4, -5}}));
    psprite()->setColorStyle(pop::neon(cyan));
    setRadius(0.75f);
    setPrismDz(0.3f);
    setDensity(DENSITY);

    setListener(new cListenerSpaceship);
    setMaxspeed(9);
    setListenerAcceleration(14);
    addForce(new cForceDrag(2)); // space has no air, but a ship that slows down is easier to fly

    setSensitive(TRUE);
    setNewlevelscorestep(POINTSPERREPAIR);
    setNewlevelreward(1);
    setBulletClass(RUNTIME_CLASS(cCritterBulletSpacewar));
    _waitshoot = 0.15f;
}

void cCritterArmedPlayerSpacewar::reset() {
    cCritterArmedPlayer::reset();
    setHealth(FULLHEALTH);
    setAttitudeTangent(cVector::YAXIS);
}

void cCritterArmedPlayerSpacewar::update(CPopView* pactiveview, Real dt) {
    cCritterArmedPlayer::update(pactiveview, dt);
    _rumble.tick();
    _thrusting = dt > 0 && pgame()->pcontroller()->keyonplain(VK_UP);
    if (!_thrusting) return;
    pop::spark(position() - 0.3f * attitudeTangent(), velocity() - 11 * attitudeTangent(), coral,
               0.3f);
    if (_rumble.running()) return;
    _rumble.start(0.12f);
    playSound("Thrust");
}

cCritterBullet* cCritterArmedPlayerSpacewar::shoot() {
    playSound("Laser");
    return cCritterArmedPlayer::shoot();
}

void cCritterArmedPlayerSpacewar::addScore(int points) {
    const int before = health();
    cCritterArmedPlayer::addScore(points);
    if (before == 0 || before == FULLHEALTH) setHealth(before); // nothing to repair
    if (health() > before) playSound("Ding");
}

int cCritterArmedPlayerSpacewar::damage(int hitstrength) {
    if (!shield() && !recentlyDamaged()) pop::burst(position(), coral, 0.5f);
    return cCritterArmedPlayer::damage(hitstrength);
}

void cCritterArmedPlayerSpacewar::die() {
    pop::burst(position(), cyan, 2.5f);
    playSound("Explosion");
    cCritterArmedPlayer::die();
}

void cCritterArmedPlayerSpacewar::draw(cGraphics* pgraphics, int drawflags) {
    if (health() == 0) return;
    cCritterArmedPlayer::draw(pgraphics, drawflags);
    const cVector engine = attitudeBetweenTicks(pgraphics->blend()) * cVector(-0.4f, 0);
    if (_thrusting) pgraphics->drawglow(engine, 0.7f, amber, 0.6f);
}

void cCritterArmedPlayerSpacewar::drawHighlight(cGraphics* pgraphics, Real ratio) {
    if (!shield() && !recentlyDamaged()) return;
    cColorStyle bubble = pop::neon(mint);
    bubble.setFilled(FALSE);
    bubble.setAlpha(0.5f + 0.3f * pop::math::sin(18 * age()));
    const cVector center = attitudeBetweenTicks(pgraphics->blend()).lastColumn();
    pgraphics->drawcircle(center, 1.2f * ratio * radius(), &bubble);
}

cCritterBulletSpacewar::cCritterBulletSpacewar() {
    setSprite(new cPolygon({{5, 0}, {0, 1}, {-5, 0}, {0, -1}}));
    psprite()->setColorStyle(pop::neon(amber));
    psprite()->setFillColor(paper);
    setRadius(0.22f);
    setPrismDz(0.08f);
    setMaxspeed(30);
    setSpeed(20);
}

void cCritterBulletSpacewar::update(CPopView* pactiveview, Real dt) {
    cCritterBullet::update(pactiveview, dt);
    if (dt > 0) pop::spark(position(), 0.1f * velocity(), amber, 0.13f);
}
