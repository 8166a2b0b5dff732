// Ballworld's player and balls.
#include "games/ballworld/ballworld.h"

cCritterBallworldPlayer::cCritterBallworldPlayer(cGame* pownergame) : cCritter(pownergame) {
    setSprite(new cSpriteIcon(IDB_FACE));
    setRadius(0.75f);
    setAttitudeToMotionLock(FALSE);
    setWrapflag(CLAMP);
    setCollidePriority(cCollider::CP_PLAYER);
    setCollideReach(0);

    setListener(new cListenerHopper(7, 0.2f, 0.4f));
    setMaxspeed(22);
    setListenerAcceleration(95);
    addForce(new cForceGravity(30));
    addForce(new cForceDrag(0.2f));
}

void cCritterBallworldPlayer::reset() {
    cCritter::reset();
    setHealth(FULLHEALTH);
}

BOOL cCritterBallworldPlayer::collide(cCritter* pother) {
    if (!touch(pother)) return FALSE;
    const bool landedOnIt = position().y() - radius() > pother->position().y();
    if (landedOnIt) {
        addScore(1);
        setVelocity(cVector(velocity().x(), 12));
    } else {
        damage(1);
    }
    playSound(landedOnIt ? "Pop" : "Bonk");
    pop::burst(pother->position(), landedOnIt ? pop::palette::mint : pop::palette::coral,
               pother->radius());
    pother->die();
    return TRUE;
}

cCritterBall::cCritterBall(cGame* pownergame, Real x, Real speed) : cCritter(pownergame) {
    cRandomizer& dice = *cRandomizer::pinstance();
    setSprite(new cSpriteSphere(dice.randomReal(0.6f, 1)));
    psprite()->setFillColor(
        pop::mixColors(pop::palette::pink, pop::palette::cyan, dice.randomReal()));
    setWrapflag(BOUNCE);
    setCollideReach(0);
    moveTo(cVector(x, moveBox().loy() + dice.randomReal(1.5f, 4)));
    setMaxspeed(20);
    setVelocity(cVector(-speed, 0));
    addForce(new cForceGravity(10));
}

void cCritterBall::update(CPopView* pactiveview, Real dt) {
    cCritter::update(pactiveview, dt);
    const bool leftBehind = position().x() < pplayer()->position().x() - 16;
    if (_outcode & BOX_LOX || leftBehind) die();
}

int cCritterBall::collidesWith(cCritter* pother) {
    return pother == pplayer() ? cCritter::collidesWith(pother) : cCollider::DONTCOLLIDE;
}
