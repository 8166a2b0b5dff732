#include "keeper.h"

cCritterOil::cCritterOil(cGame* pownergame) : cCritter(pownergame) {
    psprite()->setColorStyle(pop::neon(pop::palette::mint));
    setRadius(0.5f);
    setSolid(FALSE);
    setFixedLifetime(DRYTIME);
    setUseFixedLifetime(TRUE);
}

void cCritterOil::update(CPopView* pview, Real dt) {
    cCritter::update(pview, dt);
    setRadius(0.5f - 0.3f * std::min(age() / DRYTIME, 1.0f));
}

cCritterKeeper::cCritterKeeper(cGame* pownergame) : cCritter(pownergame) {
    setSprite(new cSpriteIcon(IDB_SUN));
    setRadius(0.45f);
    setAttitudeToMotionLock(FALSE);
    setListener(new cListenerArrow);
    setMaxspeed(5);
    setHealth(FULLHEALTH);
}

void cCritterKeeper::update(CPopView* pview, Real dt) {
    cCritter::update(pview, dt);
    if (dt == 0) return; // Time stands still on the title screen, and when the game is over.
    _recharge.tick();
    aim();
    if (!_pprey || !_burn.tick()) return;
    const int points = _pprey->damage(1);
    if (points == 0) return;
    addScore(points);
    _pprey = nullptr;
}

void cCritterKeeper::onTouch(cCritter* pother) {
    if (!dynamic_cast<cCritterOil*>(pother)) return;
    _reach += OILREACH;
    setHealth(std::min(health() + 1, FULLHEALTH));
    pother->die();
    playSound("Ding");
}

void cCritterKeeper::flash() {
    if (_recharge.running()) return;
    _recharge.start(RECHARGETIME);
    playSound("Explosion");

    cVector sum(0, 0);
    int count = 0;
    for (cCritterGnat* pgnat : pgame()->pbiota()->all<cCritterGnat>()) {
        if (distanceTo(pgnat) > FLASHRADIUS) continue;
        sum += pgnat->position();
        ++count;
        pgnat->die();
    }
    addScore(count);
    if (count == 0) return;
    auto* poil = new cCritterOil(pgame());
    poil->moveTo(sum / count);
}

void cCritterKeeper::aim() {
    if (_pprey && distanceTo(_pprey->position()) <= _reach) return;
    _pprey = nullptr;
    Real least = _reach;
    for (cCritterGnat* pgnat : pgame()->pbiota()->all<cCritterGnat>()) {
        if (distanceTo(pgnat) > least) continue;
        least = distanceTo(pgnat);
        _pprey = pgnat;
    }
    _burn.start(BURNTIME);
}
