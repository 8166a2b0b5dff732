#include "games/caverns/enemies.h"

#include "games/caverns/caverns.h"

void cCritterCaveEnemy::onTouch(cCritter* pother) {
    auto* pminer = dynamic_cast<cCritterMiner*>(pother);
    if (!pminer || health() == 0) return; // The other miner may have beaten it in this tick.
    if (pminer->feet().y() > position().y())
        onStomp(*pminer);
    else
        pminer->hurtBy(*this);
}

void cCritterCaveEnemy::onStomp(cCritterMiner& miner) {
    miner.rebound();
    miner.game().addPoints(50);
    playSound("stomp.ogg");
    caverns::puff(position(), pop::palette::paper, 12, 4);
    die();
}

cCritterBeetle::cCritterBeetle(cGame* pgame, const std::string& sheet) : cCritterCaveEnemy(pgame) {
    caverns::dress(*this, sheet, caverns::enemyLayer);
    setBox(0.875f, 0.75f);
    addForce(new cForceGravity(cCritterMiner::GRAVITY));
}

void cCritterBeetle::update(CPopView* pactiveview, Real dt) {
    cCritterCaveEnemy::update(pactiveview, dt);
    if (!_pmap || !onGround()) return;
    const cVector ahead = position() + cVector(_pace < 0 ? -0.6f : 0.6f, -0.25f);
    const bool atWall = _pmap->isSolidAt(ahead);
    const bool atDrop = !_pmap->isSolidAt(ahead - cVector(0, 0.5f));
    if (atWall || atDrop) _pace = -_pace;
    setVelocity({_pace, velocity().y()});
    psprite()->setFlipped(_pace < 0);
}

void cCritterBeetle::onTouch(cCritter* pother) {
    cCritterCaveEnemy::onTouch(pother);
    const bool isAhead = (pother->position().x() - position().x()) * _pace > 0;
    if (isAhead && pother->solid() && pother != pground()) _pace = -_pace;
}

void cCritterBeetle::onStomp(cCritterMiner& miner) {
    cCritterCaveEnemy::onStomp(miner);
    auto* pshell = new cCritter(pgame()); // it lies there for a moment
    caverns::dress(*pshell, "beetle", caverns::thingLayer);
    caverns::sheetOf(*pshell).play("flat");
    pshell->psprite()->setFlipped(_pace < 0);
    pshell->moveTo(position());
    pshell->setSolid(FALSE);
    pshell->setFixedLifetime(0.5f);
    pshell->setUseFixedLifetime(TRUE);
}

cCritterCaveBat::cCritterCaveBat(cGame* pgame) : cCritterCaveEnemy(pgame) {
    caverns::dress(*this, "bat", caverns::enemyLayer);
    setBox(0.7f, 0.6f);
    setMaxspeed(3.2f);
}

void cCritterCaveBat::update(CPopView* pactiveview, Real dt) {
    cCritterCaveEnemy::update(pactiveview, dt);
    if (_fleeing.tick()) setVelocity({});
    if (!_pmap || ptarget() || _fleeing.running()) return;
    for (cCritterMiner* pminer : pgame()->pbiota()->all<cCritterMiner>()) {
        if (distanceTo(pminer) > _sight || !_pmap->isClearBetween(position(), pminer->position()))
            continue;
        setTarget(pminer);
        addForce(new pop::ForceChase(_pmap, pminer, 9));
        caverns::sheetOf(*this).play("fly");
        playSound("squeak.ogg");
        return;
    }
}

void cCritterCaveBat::onTouch(cCritter* pother) {
    cCritterCaveEnemy::onTouch(pother);
    if (!dynamic_cast<cCritterMiner*>(pother)) return;
    clearForcearray();
    setTarget(nullptr);
    setVelocity({position().x() < pother->position().x() ? -2.5f : 2.5f, 1});
    _fleeing.start(2);
}
