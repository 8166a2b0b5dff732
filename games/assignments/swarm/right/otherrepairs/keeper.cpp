// Another right answer: a flash lists its victims first, and the beam passes over dying gnats.
#include "keeper.h"

cCritterOil::cCritterOil(cGame* pownergame) : cCritter(pownergame) {
    psprite()->setColorStyle(pop::neon(pop::palette::mint));
    setRadius(0.5f);
    setSolid(FALSE);
    setFixedLifetime(DRYTIME);
    setUseFixedLifetime(TRUE);
}

void cCritterOil::update(CPopView* pview, Real dt) {
    cCritter::update(pview, dt); // This is what ends a fixed lifetime.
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

    std::vector<cCritter*> victims;
    for (cCritterGnat* pgnat : pgame()->pbiota()->all<cCritterGnat>())
        if (distanceTo(pgnat) <= FLASHRADIUS) victims.push_back(pgnat);
    if (victims.empty()) return; // There is no mean of no positions, and so no oil.

    const int count = static_cast<int>(victims.size());
    cVector mean(0, 0);
    for (cCritter* pvictim : victims) {
        mean += pvictim->position() / count;
        pvictim->die();
    }
    addScore(count);
    auto* poil = new cCritterOil(pgame());
    poil->moveTo(mean);
}

void cCritterKeeper::aim() {
    if (pprey() && distanceTo(_pprey->position()) <= _reach) return;
    _pprey = nullptr;
    Real least = _reach;
    for (cCritterGnat* pgnat : pgame()->pbiota()->all<cCritterGnat>()) {
        if (pgnat->health() == 0 || distanceTo(pgnat) > least) continue;
        least = distanceTo(pgnat);
        _pprey = pgnat;
    }
    _burn.start(BURNTIME);
}
