// The player, the worms, the rivals and their food.
#include "games/worms/worms.h"

using namespace pop::palette;

cCritterWormsPlayer::cCritterWormsPlayer(cGame* pownergame) : cCritterArmedPlayer(pownergame) {
    auto ploop = std::make_unique<cSpriteLoop>();
    for (const COLORREF color : {cyan, paper, violet}) {
        auto pframe =
            std::make_unique<cPolygon>(std::vector<cVector>{{3, 0}, {-1, 1.5f}, {-1, -1.5f}});
        pframe->setColorStyle(pop::neon(color));
        ploop->add(std::move(pframe));
    }
    ploop->setFlipwait(1.0f / 3);
    setSprite(std::move(ploop));
    setRadius(0.6f);
    setListener(new cListenerScooter);
    setMaxspeed(5);
    setCollideReach(0);
    _waitshoot = 0.18f;
}

cCritterBullet* cCritterWormsPlayer::shoot() {
    cCritterBullet* pbullet = cCritterArmedPlayer::shoot();
    pbullet->setSprite(new cPolyPolygon(3, 3));
    pbullet->psprite()->setFillColor(paper);
    pbullet->psprite()->setLineColor(cyan);
    pbullet->setRadius(0.22f);
    playSound("Laser");
    return pbullet;
}

BOOL cCritterWormsPlayer::collide(cCritter* pother) {
    if (!touch(pother)) return FALSE;
    if (pother->IsKindOf(RUNTIME_CLASS(cCritterWormSegment))) damage(1);
    if (!pother->IsKindOf(RUNTIME_CLASS(cCritterWormsRivalBullet)))
        return cCritterArmedPlayer::collide(pother);
    addScore(pop::truncated(100 * pother->radius() * pother->radius()));
    if (health() > 0 && health() < PLAYERHEALTH) addHealth(1);
    playSound("Ding");
    pother->die();
    return TRUE;
}

cCritterWormSegment::cCritterWormSegment(cGame* pownergame, cCritter* pahead, COLORREF color)
    : cCritter(pownergame) {
    setSprite(new cPolygon(6));
    psprite()->setColorStyle(pop::neon(color));
    setRadius(0.5f);
    setValue(10);
    setCollidePriority(cCollider::CP_CRITTER + 1);
    setCollideReach(0);
    if (pahead) addForce(new cForceObjectSpringRod(pahead, 1.05f, 1));
    addForce(new cForceDrag(1.8f));
}

void cCritterWormSegment::update(CPopView* pactiveview, Real dt) {
    // A spring is deleted when its node dies, and that leaves only the drag.
    if (_forcearray.GetSize() == 1) {
        addForce(new cForceObjectSeek(pplayer(), 8));
        psprite()->setFillColor(psprite()->lineColor());
    }
    cCritter::update(pactiveview, dt);
}

int cCritterWormSegment::damage(int /*hitstrength*/) {
    auto* pshape = dynamic_cast<cPolygon*>(psprite());
    if (health() == 0) return 0;
    if (pshape && pshape->vertCount() > 3) {
        pshape->changeVertexcount(-1);
        playSound("Tock");
        return 1;
    }
    pop::burst(position(), psprite()->lineColor(), radius());
    playSound("Pop");
    die();
    return value();
}

BOOL cCritterWormSegment::collide(cCritter* pother) {
    if (!cCritter::collide(pother)) return FALSE;
    if (auto* prival = dynamic_cast<cCritterWormsRival*>(pother)) prival->grow(0.97f);
    return TRUE;
}

cCritterWormsRival::cCritterWormsRival(cGame* pownergame) : cCritterArmedRobot(pownergame) {
    setSprite(new cSpriteIcon(IDB_FACE));
    setRadius(0.6f);
    setAttitudeToMotionLock(FALSE);
    setValue(25);
    setCollideReach(0);
    setMaxspeed(1.5f);
    randomizeVelocity();
    addForce(new cForceClassEvade(0.8f, 1.4f, RUNTIME_CLASS(cCritterWormsPlayer)));
    _ptarget = pplayer();
    setBulletClass(RUNTIME_CLASS(cCritterWormsRivalBullet));
    cCritterArmedRobot::setWaitShoot(7);
}

void cCritterWormsRival::aimAt(cCritter* pcritter) {
    if (pcritter) setAimVector(directionTo(pcritter).defaultNormal());
}

int cCritterWormsRival::damage(int /*hitstrength*/) {
    playSound("Tock");
    return grow(1.15f);
}

int cCritterWormsRival::grow(Real factor) {
    if (health() == 0) return 0;
    setRadius(factor * radius());
    if (radius() > 0.25f && radius() < 1.4f) return 0;
    pop::burst(position(), amber, radius());
    playSound("Pop");
    die();
    return value();
}

cCritterWormsRivalBullet::cCritterWormsRivalBullet() {
    setSprite(new cSpriteBubble);
    psprite()->setFillColor(RGB(50, 140, 240));
    setCollidePriority(cCollider::CP_CRITTER);
    setCollideReach(0);
    setMaxspeed(1.5f);
    setSpeed(maxspeed());
    setFixedLifetime(9);
    _dieatedges = FALSE;
    addForce(new cForceClassEvade(0.7f, 1, RUNTIME_CLASS(cCritterWormsPlayer)));
}

void cCritterWormsRivalBullet::initialize(cCritterArmed* pshooter) {
    cCritterBullet::initialize(pshooter);
    setRadius(0.6f * pshooter->radius());
}
