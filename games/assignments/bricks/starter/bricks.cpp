// Each class has its shape and its look so far. What it does is for you to write.
#include "bricks.h"

cCritterBrick::cCritterBrick(cGame* pownergame, const cVector& center, int hits, bool holdsCapsule)
    : cCritterWall(center - cVector(WIDTH / 2, 0), center + cVector(WIDTH / 2, 0), HEIGHT,
                   pownergame),
      _holdsCapsule(holdsCapsule) {
    setHealth(hits);
    showHealth();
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
}

cCritterPaddleGun::cCritterPaddleGun(cGame* pownergame) : cCritterArmed(pownergame) {
    setSprite(new cPolygon(3));
    psprite()->rotate(pop::pi / 2);
    psprite()->setColorStyle(pop::neon(pop::palette::amber));
    setRadius(0.25f);
}

cCritterPaddle::cCritterPaddle(cGame* pownergame)
    : cCritterWall(cVector(-HALFWIDTH, 0), cVector(HALFWIDTH, 0), 0.3f, pownergame) {
    psprite()->setColorStyle(pop::neon(pop::palette::mint));
    psprite()->setFillColor(pop::palette::mint);
}

void cCritterPaddle::arm() {}
