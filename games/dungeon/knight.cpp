#include "games/dungeon/knight.h"

#include "games/dungeon/dungeon.h"

cCritterKnight::cCritterKnight(cGame* pownergame)
    : cCritterDungeonThing(pownergame, "knight"), _facing(0, -1) {
    int first = 0;
    for (const std::string view : {"front", "side", "back"}) {
        sheet().addClip("stand " + view, {first}, 1);
        sheet().addClip("walk " + view, {first + 1, first + 2, first + 3, first}, 10);
        first += 4;
    }
    setBox(0.6f, 0.7f);
    setSolid(TRUE);
    setHealth(HEARTS);
    setMaxspeed(2 * SPEED);
    setListener(new cListenerKnight);
}

void cCritterKnight::reset() {
    cCritterDungeonThing::reset();
    _facing = cVector(0, -1);
    _keys.clear();
    _swinging = _reeling = _safe = {};
}

void cCritterKnight::walk(const cVector& direction) {
    if (_reeling.running()) return;
    if (!direction.isZero()) _facing = direction.direction();

    // If only his shoulder is about to hit a corner, he steps round it. That makes doorways easy.
    cVector sidestep;
    const cVector ahead = position() + 0.5f * _facing;
    const cVector left = _facing.defaultNormal();
    if ((direction.x() == 0) != (direction.y() == 0) && !map().isSolidAt(ahead)) {
        if (map().isSolidAt(ahead + 0.36f * left)) sidestep -= 0.6f * left;
        if (map().isSolidAt(ahead - 0.36f * left)) sidestep += 0.6f * left;
    }
    setVelocity((_swinging.running() ? 0.5f : 1) * SPEED * (direction + sidestep));
}

void cCritterKnight::swing() {
    if (_swinging.running() || _reeling.running()) return;
    _swinging.start(0.35f);
    auto* psword = new cCritterSword(pgame());
    psword->moveTo(position());
    psword->setAttitude(cMatrix::zRotation(_facing.angle()));
    playSound("swish.wav");
}

void cCritterKnight::hurt(const cVector& source) {
    if (_safe.running() || dungeon().isEnding()) return;
    damage(1);
    _safe.start(1.2f);
    _reeling.start(0.13f);
    setVelocity(1.6f * SPEED * (position() - source).direction());
    puff(pop::palette::coral);
    playSound("hurt.wav");
}

void cCritterKnight::update(CPopView* pactiveview, Real dt) {
    cCritterDungeonThing::update(pactiveview, dt);
    _swinging.tick();
    _reeling.tick();
    _safe.tick();
}

void cCritterKnight::animate(Real dt) {
    std::string view = _facing.y() > 0 ? "back" : "front";
    if (std::abs(_facing.x()) > 0.5f) view = "side";
    sheet().play((speed() > 0.5f ? "walk " : "stand ") + view);
    sheet().setFlipped(_facing.x() < -0.5f);
    const bool blinking = std::fmod(_safe.secondsLeft(), 0.2f) > 0.1f;
    sheet().setTint(blinking ? RGB(255, 70, 70) : CN_WHITE);
    setVisible(health() > 0);
    cCritterDungeonThing::animate(dt);
}

void cListenerKnight::listen(Real /*dt*/, cCritter* pcritter) {
    auto* pknight = dynamic_cast<cCritterKnight*>(pcritter);
    if (!pknight) return;
    if (pknight->health() == 0) {
        pknight->walk({});
        return;
    }
    const cController& keys = *pcritter->pgame()->pcontroller();
    cVector direction;
    if (keys.keyonplain(VK_LEFT) || keys.keyonplain(VK_A)) direction -= cVector::XAXIS;
    if (keys.keyonplain(VK_RIGHT) || keys.keyonplain(VK_D)) direction += cVector::XAXIS;
    if (keys.keyonplain(VK_DOWN) || keys.keyonplain(VK_S)) direction -= cVector::YAXIS;
    if (keys.keyonplain(VK_UP) || keys.keyonplain(VK_W)) direction += cVector::YAXIS;
    pknight->walk(direction.isZero() ? direction : direction.direction());
    if (keys.keyon(VK_SPACE)) pknight->swing();
}

pop::KeyHints cListenerKnight::keyHints(cCritter* /*pcritter*/) const {
    return {{pop::arrowKeys(), "walk"},
            {{VK_W, VK_A, VK_S, VK_D}, "walk"},
            {{VK_SPACE}, "swing the sword"}};
}

cCritterSword::cCritterSword(cGame* pownergame) : cCritterDungeonThing(pownergame, "sword", 48) {
    sheet().addClip("swing", {0, 1, 2, 3}, 20);
    sheet().playOnce("swing");
    sheet().setTurnsIn2D(TRUE);
    setBox(2 * REACH, 2 * REACH);
    setFixedLifetime(0.18f);
    setUseFixedLifetime(TRUE);
    _elevation = 2;
}

void cCritterSword::update(CPopView* pactiveview, Real dt) {
    cCritterDungeonThing::update(pactiveview, dt);
    moveTo(pplayer()->position(), TRUE);
}

void cCritterSword::onTouch(cCritter* pother) {
    auto* pthing = dynamic_cast<cCritterDungeonThing*>(pother);
    if (!pthing || distanceTo(pthing) > REACH) return;
    const cVector direction = directionTo(pthing);
    // % is the dot product: 1 straight ahead, 0 to the side, and -1 behind.
    const bool inFront = direction % attitudeTangent() > -0.2f;
    if (inFront && canSee(*pthing)) pthing->onStruck(direction);
}
