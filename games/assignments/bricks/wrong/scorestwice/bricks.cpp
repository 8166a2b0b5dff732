// A wrong answer: a brick that has died in this tick can be broken a second time.
#include "bricks.h"

cCritterBrick::cCritterBrick(cGame* pownergame, const cVector& center, int hits, bool holdsCapsule)
    : cCritterWall(center - cVector(WIDTH / 2, 0), center + cVector(WIDTH / 2, 0), HEIGHT,
                   pownergame),
      _holdsCapsule(holdsCapsule) {
    setHealth(hits);
    setValue(POINTS * hits);
    setCollidePriority(cCollider::CP_BULLET - 1);
    showHealth();
}

void cCritterBrick::showHealth() {
    COLORREF color = pop::palette::cyan;
    if (health() == 2) color = pop::palette::violet;
    if (health() > 2) color = pop::palette::pink;
    psprite()->setColorStyle(pop::neon(color));
    psprite()->setFillColor(_holdsCapsule ? pop::palette::amber : color);
}

void cCritterBrick::onTouch(cCritter* pother) {
    if (dynamic_cast<cCritterBrickBall*>(pother)) damage(1);
}

// The base class's version would ignore a hit that came within 0.3 seconds of the last.
int cCritterBrick::damage(int hitstrength) {
    addHealth(-hitstrength);
    playSound(health() > 0 ? "Tock" : "Pop");
    if (health() > 0) {
        showHealth();
        return 0;
    }
    pplayer()->addScore(value());
    pop::burst(position(), psprite()->fillColor(), 0.3f);
    if (_holdsCapsule) new cCritterCapsule(pgame(), position());
    die();
    return 0; // The player has the points already, so a bullet's shooter gets none.
}

cCritterCapsule::cCritterCapsule(cGame* pownergame, const cVector& center) : cCritter(pownergame) {
    setSprite(new cPolygon(6));
    psprite()->setColorStyle(pop::neon(pop::palette::amber));
    setRadius(0.25f);
    moveTo(center);
    setSolid(FALSE);
    setVelocity(cVector(0, -FALLSPEED));
}

void cCritterCapsule::update(CPopView* pview, Real dt) {
    cCritter::update(pview, dt);
    if (position().y() < LOWEST) die();
}

void cCritterCapsule::onTouch(cCritter* pother) {
    auto* ppaddle = dynamic_cast<cCritterPaddle*>(pother);
    if (!ppaddle) return;
    ppaddle->arm();
    playSound("Ding");
    die();
}

cCritterPaddleGun::cCritterPaddleGun(cGame* pownergame) : cCritterArmed(pownergame) {
    setSprite(new cPolygon(3));
    psprite()->rotate(pop::pi / 2);
    psprite()->setColorStyle(pop::neon(pop::palette::amber));
    setRadius(0.25f);
    setSolid(FALSE);
    setAimVector(cVector(0, 1));
    setWaitShoot(RELOAD);
    setShooting(TRUE);
}

cCritterPaddle::cCritterPaddle(cGame* pownergame)
    : cCritterWall(cVector(-HALFWIDTH, 0), cVector(HALFWIDTH, 0), 0.3f, pownergame) {
    psprite()->setColorStyle(pop::neon(pop::palette::mint));
    psprite()->setFillColor(pop::palette::mint);
}

void cCritterPaddle::update(CPopView* pview, Real dt) {
    cCritterWall::update(pview, dt);
    if (!_pgun) return;
    _pgun->moveTo(position() + cVector(0, GUNHEIGHT));
    if (_armedTime.tick()) _pgun->die();
}

void cCritterPaddle::onTouch(cCritter* pother) {
    if (!dynamic_cast<cCritterBrickBall*>(pother)) return;
    const cVector offset = pother->position() - position();
    if (offset.y() < 0) return;
    const Real fraction = std::clamp(offset.x() / HALFWIDTH, -1.0f, 1.0f);
    pother->setVelocity(cVector(0, pother->maxspeed()).turn(-fraction * MAXTILT));
    playSound("Bonk");
}

void cCritterPaddle::arm() {
    if (!_pgun) _pgun = new cCritterPaddleGun(pgame());
    _pgun->moveTo(position() + cVector(0, GUNHEIGHT));
    _armedTime.start(ARMEDSECONDS);
}
