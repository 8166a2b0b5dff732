// The 3D stub's cast, and the player's listener.
#include "games/stub3d/stub3d.h"

void cListenerSubmarine::listen(Real dt, cCritter* pcritter) {
    const cController& keys = *pcritter->pgame()->pcontroller();
    const auto held = [&](int key, int otherKey) {
        return keys.keyonplain(key) || keys.keyonplain(otherKey);
    };
    const Real climb = held(VK_W, VK_PAGEUP) - held(VK_S, VK_PAGEDOWN);
    pcritter->rotateAttitude(pop::readSteering(*this, dt, *pcritter).yaw);
    const cVector wanted =
        8 * pop::readThrottle(*pcritter) * pcritter->attitudeTangent() + 5 * climb * cVector::ZAXIS;
    pcritter->addAcceleration(4 * (wanted - pcritter->velocity())); // water makes it all gradual
}

pop::KeyHints cListenerSubmarine::keyHints(cCritter* /*pcritter*/) const {
    return {{{VK_UP, VK_DOWN}, "drive and reverse"},
            {{VK_LEFT, VK_RIGHT}, "turn"},
            {{VK_W, VK_S}, "rise and dive"}};
}

cCritterStub3DPlayer::cCritterStub3DPlayer(cGame* pownergame) : cCritterArmedPlayer(pownergame) {
    setSprite(new cSpriteSubmarine);
    setRadius(0.8f);
    setListener(new cListenerSubmarine);
    setMaxspeed(10);
    setWrapflag(CLAMP);
    setCollideReach(0);
    _waitshoot = 0.3f;
}

void cCritterStub3DPlayer::update(CPopView* pactiveview, Real dt) {
    cCritterArmedPlayer::update(pactiveview, dt);
    if (dt > 0 && speed() > 2)
        pop::spark(position() - attitudeTangent(), cVector(0, 0, 2), pop::palette::paper, 0.1f);
}

BOOL cCritterStub3DPlayer::collide(cCritter* pother) {
    if (!touch(pother)) return FALSE;
    if (pother->IsKindOf(RUNTIME_CLASS(cCritterStub3DProp))) {
        addScore(100);
        playSound("Ding");
        pop::burst(pother->position(), pop::palette::amber, 1);
    } else {
        damage(1);
    }
    pother->die();
    return TRUE;
}

cCritterBullet* cCritterStub3DPlayer::shoot() {
    playSound("Laser");
    cCritterBullet* ptorpedo = cCritterArmedPlayer::shoot();
    ptorpedo->setSprite(new cSpriteSphere(0.35f));
    ptorpedo->psprite()->setFillColor(pop::palette::paper);
    return ptorpedo;
}

cCritterStub3DRival::cCritterStub3DRival(cGame* pownergame) : cCritter(pownergame) {
    setSprite(new cSpriteUrchin);
    setRadius(1);
    setValue(10);
    setCollideReach(0);
    setAttitudeToMotionLock(FALSE);
    randomizeSpin(1, 2);
    setMaxspeed(3.6f);
    addForce(new cForceObjectSeek(pplayer(), 3));
    if (!pownergame) return;
    // It starts well away from the player, so that there is time to see it coming.
    // A small world may have no such place, so the tries are counted.
    for (int tries = 0; tries < 100; ++tries) {
        randomizePosition();
        if (distanceTo(pplayer()) >= 14) break;
    }
}

void cCritterStub3DRival::die() {
    pop::burst(position(), pop::palette::pink, radius());
    playSound("Crunch");
    cCritter::die();
}

cCritterStub3DProp::cCritterStub3DProp(cGame* pownergame) : cCritter(pownergame) {
    setSprite(new cSpriteTreasure(cSpriteTreasure::Shape(id() % cSpriteTreasure::SHAPECOUNT)));
    setRadius(1.3f);
    setFixedflag(TRUE);
    setShield(TRUE); // from stray shots
    setCollideReach(0);
    setAttitudeToMotionLock(FALSE);
    setSpin(1.5f);
    // It lies ahead of where the player starts.
    const cRealBox room = moveBox().innerBox(2.5f);
    randomizePosition(cRealBox(room.locorner() + cVector(9, 0), room.hicorner()));
}
