#include "gnats.h"

cCritterGnat::cCritterGnat(cGame* pownergame) : cCritter(pownergame) {
    setSprite(new cPolygon({{3, 0}, {-2, 2}, {-2, -2}}));
    psprite()->setColorStyle(cColorStyle(TRUE, FALSE, pop::palette::pink));
    setRadius(0.18f);
    setSolid(FALSE);
    setMaxspeed(100);
}

void cCritterGnat::update(CPopView* pview, Real dt) {
    cCritter::update(pview, dt);
    cVector push(0, 0);
    for (cCritter* pother : pgame()->pbiota()->all<cCritterGnat>())
        if (pother != this) push += pushFrom(pother);
    setVelocity(SPEED * directionTo(pplayer()) + push);
}

void cCritterGnat::onTouch(cCritter* pother) {
    if (pother != pplayer()) return;
    playSound("Bonk", {.volume = 0.4f});
    pother->damage(1);
    die();
}

void cCritterGnat::die() {
    pop::burst(position(), pop::palette::pink, 0.15f);
    cCritter::die();
}

cVector cCritterGnat::pushFrom(const cCritter* pother) const {
    const cVector away = position() - pother->position();
    const Real overlap = std::max(ELBOWROOM - away.magnitude(), 0.0f);
    return 12 * overlap * away.direction();
}

cCritterHive::cCritterHive(cGame* pownergame) : cCritter(pownergame) {
    setSprite(new cPolygon(6));
    psprite()->setColorStyle(pop::neon(pop::palette::violet));
    setRadius(0.7f);
    setFixedflag(TRUE);
}

void cCritterHive::update(CPopView* pview, Real dt) {
    cCritter::update(pview, dt);
    if (dt == 0) return; // Time stands still on the title screen, and when the game is over.
    if (!_nextbrood.tick()) return;
    _nextbrood.start(HATCHTIME);
    const int brood = 1 + static_cast<int>(age() / 8);
    for (int index = 0; index < brood; ++index) hatch();
}

void cCritterHive::hatch() {
    static int hatched = 0;
    auto* pgnat = new cCritterGnat(pgame());
    pgnat->moveTo(position() + cVector(1, 0).turn(TURN * hatched));
    ++hatched;
}
