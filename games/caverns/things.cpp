#include "games/caverns/things.h"

#include "games/caverns/caverns.h"

void cCritterCaveTrigger::onTouch(cCritter* pother) {
    // Two miners may reach a coin in one tick. Its health is 0 once the first has taken it.
    auto* pminer = dynamic_cast<cCritterMiner*>(pother);
    if (pminer && health() > 0) onMiner(*pminer);
}

cCritterCaveCoin::cCritterCaveCoin(cGame* pgame) : cCritterCaveTrigger(pgame) {
    caverns::dress(*this, "coin", caverns::thingLayer);
}

void cCritterCaveCoin::onMiner(cCritterMiner& miner) {
    miner.game().addPoints(10);
    playSound("coin.ogg");
    caverns::puff(position(), pop::palette::amber, 8, 3.5f);
    die();
}

cCritterCaveGem::cCritterCaveGem(cGame* pgame) : cCritterCaveTrigger(pgame) {
    caverns::dress(*this, "gem", caverns::thingLayer);
}

void cCritterCaveGem::onMiner(cCritterMiner& miner) {
    miner.game().addPoints(100);
    miner.game().gainHeart();
    playSound("gem.ogg");
    caverns::puff(position(), pop::palette::mint, 30, 6);
    die();
}

cCritterHazard::cCritterHazard(cGame* pgame) : cCritterCaveTrigger(pgame) {
    setVisible(FALSE);
}

cCritterSpring::cCritterSpring(cGame* pgame) : cCritterCaveTrigger(pgame) {
    caverns::dress(*this, "spring", caverns::thingLayer);
}

void cCritterSpring::onMiner(cCritterMiner& miner) {
    const bool isFalling = miner.velocity().y() < -1;
    if (!isFalling) return;
    miner.launch(_lift);
    playSound("spring.ogg");
    caverns::sheetOf(*this).playOnce("bounce");
    caverns::sheetOf(*this).restart();
}

cCritterCaveTorch::cCritterCaveTorch(cGame* pgame) : cCritterCaveTrigger(pgame) {
    caverns::dress(*this, "torch", caverns::fixtureLayer);
}

void cCritterCaveTorch::onMiner(cCritterMiner& miner) {
    pop::SpriteSheet& sheet = caverns::sheetOf(*this);
    if (sheet.clip() == "lit") return;
    sheet.play("lit");
    miner.game().setCheckpoint(position());
    playSound("torch.ogg");
    caverns::puff(position(), pop::palette::amber, 16, 4);
}

cCritterSign::cCritterSign(cGame* pgame) : cCritterCaveTrigger(pgame) {
    caverns::dress(*this, "sign", caverns::fixtureLayer);
}

void cCritterSign::onMiner(cCritterMiner& miner) {
    miner.game().say(_words);
}

cCritterCaveDoor::cCritterCaveDoor(cGame* pgame) : cCritterCaveTrigger(pgame) {
    caverns::dress(*this, "door", caverns::fixtureLayer);
}

void cCritterCaveDoor::onMiner(cCritterMiner& miner) {
    miner.game().leaveCave();
}

cCritterCrate::cCritterCrate(cGame* pgame) : cCritter(pgame) {
    caverns::dress(*this, "crate", caverns::thingLayer);
    setBox(1, 1);
    addForce(new cForceGravity(cCritterMiner::GRAVITY));
}

// Nobody could get behind a crate at the left wall, so one that is pushed that way comes back.
void cCritterCrate::update(CPopView* pactiveview, Real dt) {
    cCritter::update(pactiveview, dt);
    if (position().x() > _home.x() - 3) return;
    caverns::puff(position(), pop::palette::paper, 16, 4);
    moveTo(_home + cVector(0, 2));
    setVelocity({});
}

cCritterLift::cCritterLift(cGame* pgame) : Mover(cRealBox(3, 0.5f, 1), pgame) {
    caverns::dress(*this, "lift", caverns::thingLayer);
    setOneWay(TRUE);
    setMaxspeed(3);
}

void cCritterLift::onPlaced() {
    for (const cVector& point : _points) addWaypoint(point, 0.8f); // the seconds that it waits
}
