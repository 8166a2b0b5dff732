#include "games/dungeon/monsters.h"

#include "games/dungeon/dungeon.h"
#include "games/dungeon/loot.h"

cCritterFoe::cCritterFoe(cGame* pownergame, const std::string& picture)
    : cCritterDungeonThing(pownergame, picture) {
    setBox(0.7f, 0.7f);
    setSolid(TRUE);
}

void cCritterFoe::wake() {
    if (_awake) return;
    _awake = true;
    sheet().play("chase");
    addForce(new pop::ForceChase(&map(), pplayer(), 22));
}

void cCritterFoe::knockBack(const cVector& velocity) {
    _reeling.start(0.3f);
    setTempMaxspeed(12);
    setVelocity(velocity);
}

void cCritterFoe::update(CPopView* pactiveview, Real dt) {
    cCritterDungeonThing::update(pactiveview, dt); // This is where ForceChase acts.
    if (!_awake && distanceTo(pplayer()) < SIGHT && canSee(*pplayer())) wake();
    if (_reeling.tick()) {
        restoreMaxspeed();
        sheet().setTint(CN_WHITE);
    }
    if (_awake && !_reeling.running() && !dungeon().isEnding()) {
        sheet().setFlipped(pplayer()->position().x() < position().x());
        hunt();
    } else {
        brake();
    }
}

void cCritterFoe::onTouch(cCritter* pother) {
    if (pother != pplayer() || _reeling.running()) return;
    dungeon().knight().hurt(position());
    knockBack(-4 * directionTo(pother));
}

void cCritterFoe::onStruck(const cVector& direction) {
    if (_reeling.running()) return;
    wake();
    knockBack(11 * direction);
    sheet().setTint(RGB(255, 90, 90));
    puff(_remains, 6);
    playSound("hit.wav");
    pplayer()->addScore(damage(1)); // damage gives its value if that kills it, and otherwise 0
}

void cCritterFoe::die() {
    puff(_remains, 24);
    playSound("slain.wav");
    dropLoot(dungeon(), position());
    cCritterDungeonThing::die();
}

cCritterSkeleton::cCritterSkeleton(cGame* pownergame) : cCritterFoe(pownergame, "skeleton") {
    sheet().addClip("chase", {1, 2, 3, 4}, 8);
    setMaxspeed(3.2f);
    setHealth(3);
    setValue(30);
    _remains = RGB(244, 236, 212);
}

cCritterDungeonBat::cCritterDungeonBat(cGame* pownergame) : cCritterFoe(pownergame, "bat") {
    sheet().addClip("chase", {1, 2, 3, 2}, 14);
    setMaxspeed(5);
    setValue(20);
    _remains = RGB(160, 96, 220);
}

void cCritterDungeonBat::hunt() {
    // Its id puts each bat at a different point of the wave.
    const Real sway = pop::math::sin(7 * age() + static_cast<Real>(id()));
    if (canSee(*pplayer())) addAcceleration(34 * sway * directionTo(pplayer()).defaultNormal());
}

cCritterWarlock::cCritterWarlock(cGame* pownergame) : cCritterFoe(pownergame, "warlock") {
    sheet().addClip("chase", {0, 1}, 5);
    sheet().addClip("cast", {2, 3}, 12);
    setMaxspeed(2.2f);
    setHealth(2);
    setValue(50);
    _remains = RGB(156, 248, 128);
}

void cCritterWarlock::hunt() {
    if (!_casting.running() && distanceTo(pplayer()) < 6.5f && canSee(*pplayer()))
        _casting.start(1.3f);
    if (_casting.running()) brake();
    if (_casting.tick()) {
        auto* pbolt = new cCritterBolt(pgame());
        pbolt->moveTo(position());
        pbolt->setVelocity(cCritterBolt::SPEED * directionTo(pplayer()));
        playSound("cast.wav");
    }
    // Its staff flashes for the last half second, as a warning.
    sheet().play(_casting.running() && _casting.secondsLeft() < 0.5f ? "cast" : "chase");
}

cCritterBolt::cCritterBolt(cGame* pownergame) : cCritterDungeonThing(pownergame, "bolt") {
    sheet().addClip("fly", {0, 1, 2}, 15);
    sheet().play("fly");
    setBox(0.3f, 0.3f);
    setMaxspeed(3 * SPEED);
    setUseFixedLifetime(TRUE);
    _elevation = 1;
}

void cCritterBolt::update(CPopView* pactiveview, Real dt) {
    cCritterDungeonThing::update(pactiveview, dt);
    const pop::Emitter trail{.rate = 40,
                             .life = 0.35f,
                             .speed = 1,
                             .size = 0.125f,
                             .colors = {CN_WHITE, RGB(72, 200, 88)},
                             .pixelated = true};
    trail.emit(position());
    if (map().isSolidAt(position())) die();
}

void cCritterBolt::onTouch(cCritter* pother) {
    if (health() == 0) return;
    if (auto* pfoe = dynamic_cast<cCritterFoe*>(pother); pfoe && _returned) {
        pfoe->onStruck(tangent());
        die();
    } else if (pother == pplayer() && !_returned) {
        dungeon().knight().hurt(position());
        die();
    }
}

void cCritterBolt::onStruck(const cVector& /*direction*/) {
    if (_returned) return;
    _returned = true;
    setVelocity(-2 * velocity());
    setAge(0);
    playSound("hit.wav");
}

void cCritterBolt::die() {
    puff(RGB(156, 248, 128), 8);
    cCritterDungeonThing::die();
}
