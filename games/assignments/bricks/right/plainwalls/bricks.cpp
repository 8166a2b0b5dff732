// Another right answer: a brick stays a plain wall, and kills each bullet that bounces off it.
#include "bricks.h"

cCritterBrick::cCritterBrick(cGame* pownergame, const cVector& center, int hits, bool holdsCapsule)
    : cCritterWall(center - cVector(WIDTH / 2, 0), center + cVector(WIDTH / 2, 0), HEIGHT,
                   pownergame),
      _holdsCapsule(holdsCapsule), _reward(POINTS * hits) {
    setHealth(hits);
    showHealth();
}

// This uses addHealth and not damage, which would ignore a hit that came soon after another.
void cCritterBrick::onTouch(cCritter* pother) {
    if (pother->health() == 0) return;
    const bool isBullet = dynamic_cast<cCritterBullet*>(pother) != nullptr;
    if (!isBullet && !dynamic_cast<cCritterBrickBall*>(pother)) return;
    if (isBullet) pother->die();
    if (health() == 0) return; // Something else has broken it in this same tick.

    addHealth(-1);
    if (health() == 0) {
        shatter();
    } else {
        showHealth();
        playSound("Bonk");
    }
}

void cCritterBrick::shatter() {
    pplayer()->addScore(_reward);
    if (_holdsCapsule) new cCritterCapsule(pgame(), position());
    pop::burst(position(), psprite()->fillColor(), 0.3f);
    playSound("Crunch");
    die();
}

void cCritterBrick::showHealth() {
    COLORREF color = pop::palette::cyan;
    if (health() == 2) color = pop::palette::violet;
    if (health() > 2) color = pop::palette::pink;
    psprite()->setColorStyle(pop::neon(color));
    psprite()->setFillColor(_holdsCapsule ? pop::palette::amber : color);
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

cCritterPaddleGun::cCritterPaddleGun(cGame* pownergame) : cCritterArmed(pownergame) {
    setSprite(new cPolygon(3));
    psprite()->rotate(pop::pi / 2);
    psprite()->setColorStyle(pop::neon(pop::palette::amber));
    setRadius(0.25f);
    setSolid(FALSE);
}

void cCritterPaddleGun::mountOn(cCritter* ppaddle) {
    _ppaddle = ppaddle;
    _secondsLeft = cCritterPaddle::ARMEDSECONDS;
    followPaddle();
}

void cCritterPaddleGun::update(CPopView* pview, Real dt) {
    cCritterArmed::update(pview, dt);
    _secondsLeft -= dt;
    if (!_ppaddle || _secondsLeft <= 0) {
        die();
        return;
    }
    followPaddle();

    // The trigger is never held down. The gun fires each shot itself, when it has reloaded.
    _reload.tick();
    if (_reload.running()) return;
    setAimVector(cVector(0, 1));
    shoot();
    _reload.start(RELOAD);
}

void cCritterPaddleGun::followPaddle() {
    moveTo(_ppaddle->position() + cVector(0, cCritterPaddle::GUNHEIGHT));
}

cCritterPaddle::cCritterPaddle(cGame* pownergame)
    : cCritterWall(cVector(-HALFWIDTH, 0), cVector(HALFWIDTH, 0), 0.3f, pownergame) {
    psprite()->setColorStyle(pop::neon(pop::palette::mint));
    psprite()->setFillColor(pop::palette::mint);
}

void cCritterPaddle::arm() {
    // A gun that has died in this tick is not deleted yet, so its Ref is not null yet either.
    if (!_pgun || _pgun->health() == 0) _pgun = new cCritterPaddleGun(pgame());
    _pgun->mountOn(this);
}

void cCritterPaddle::onTouch(cCritter* pother) {
    if (dynamic_cast<cCritterBrickBall*>(pother)) steer(pother);
    if (dynamic_cast<cCritterCapsule*>(pother)) {
        pother->die();
        playSound("Ding");
        arm();
    }
}

void cCritterPaddle::steer(cCritter* pball) {
    const cVector toBall = pball->position() - position();
    if (toBall.y() < 0) return;

    // Work out the way for the right half of the paddle, and mirror it for the left half.
    const Real tilt = std::min(MAXTILT * std::abs(toBall.x()) / HALFWIDTH, MAXTILT);
    const cVector way = cVector(1, 0).turn(pop::pi / 2 - tilt);
    const Real side = toBall.x() < 0 ? -1 : 1;
    pball->setVelocity(pball->maxspeed() * cVector(side * way.x(), way.y()));
    playSound("Bonk");
}
