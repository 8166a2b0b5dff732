// The hallway's player and monsters.
#include "games/hallway/hallway.h"

namespace {

/// Stands a critter upright, with +y as its binormal, and turns it to face along the floor.
void face(cCritter& critter, const cVector& direction) {
    const cVector ahead = cVector(direction.x(), 0, direction.z()).direction();
    critter.setAttitude(cMatrix(ahead, cVector::YAXIS * ahead, cVector::YAXIS, {}));
}

void makeWalker(cCritter& critter, std::unique_ptr<cSpriteQuake> figure, Real radius,
                Real gravity) {
    figure->setFrameRate(12);
    critter.setSprite(std::move(figure));
    critter.setRadius(radius);
    critter.setAttitudeToMotionLock(FALSE);
    critter.setWrapflag(cCritter::CLAMP);
    critter.setBounciness(0);
    critter.setCollideReach(0);
    critter.setMaxspeed(11);
    critter.addForce(new cForceGravity(gravity));
}

void act(cCritter& critter, modelState_t state) {
    if (auto* pfigure = dynamic_cast<cSpriteQuake*>(critter.psprite())) pfigure->setstate(state);
}

} // namespace

cCritterHallwayPlayer::cCritterHallwayPlayer(cGame* pownergame) : cCritter(pownergame) {
    makeWalker(*this, std::make_unique<cSpriteQuakeBigNose>(), 0.6f, 40);
    setCollidePriority(cCollider::CP_PLAYER);
    setListener(new cListenerScooterYHopper(0.3f, 0.55f));
    setListenerAcceleration(150);
    setControls(pop::Controls().also(VK_PAGEUP, VK_SPACE));
}

void cCritterHallwayPlayer::reset() {
    const Real ageBefore = age(); // the listener times its hops by this, so it must not go back
    cCritter::reset();
    setAge(ageBefore);
    setHealth(FULLHEALTH);
}

void cCritterHallwayPlayer::goToStart() {
    moveTo(cVector(moveBox().lox() + 7, 0, 0));
    setVelocity({});
    face(*this, cVector::XAXIS);
}

void cCritterHallwayPlayer::update(CPopView* pactiveview, Real dt) {
    cCritter::update(pactiveview, dt);
    const bool running = std::abs(velocity() % attitudeTangent()) > 1;
    const modelState_t onFoot = running ? MODEL_RUN : MODEL_IDLE;
    act(*this, health() == 0 ? MODEL_DIE : std::abs(velocity().y()) > 4 ? MODEL_JUMP : onFoot);
}

BOOL cCritterHallwayPlayer::collide(cCritter* pother) {
    const bool fromAbove = position().y() > pother->position().y() + 0.3f * pother->radius();
    if (!touch(pother)) return FALSE;
    if (fromAbove) {
        addScore(10);
        setVelocity(cVector(0, maxspeed()));
        pother->die();
        return TRUE;
    }
    if (!recentlyDamaged() && !shield()) {
        playSound("Bonk");
        pop::burst(position(), pop::palette::coral);
    }
    damage(1);
    return cCritter::collide(pother);
}

cCritterMonster::cCritterMonster(cGame* pownergame, const cVector& position, Real speed)
    : cCritter(pownergame) {
    std::unique_ptr<cSpriteQuake> figure = std::make_unique<cSpriteQuakeAlien>();
    if (id() % 3 == 1) figure = std::make_unique<cSpriteQuakeOgro>();
    if (id() % 3 == 2) figure = std::make_unique<cSpriteQuakeRipper>();
    makeWalker(*this, std::move(figure), 0.9f, 25);
    setDensity(2);
    setListenerAcceleration(2 * speed);
    moveTo(position);
    face(*this, -cVector::XAXIS);
}

void cCritterMonster::update(CPopView* pactiveview, Real dt) {
    cCritter::update(pactiveview, dt);
    const bool chasing = health() > 0 && distanceTo(pplayer()) < 18;
    if (health() > 0) act(*this, chasing ? MODEL_RUN : MODEL_IDLE);
    if (chasing) {
        face(*this, directionTo(pplayer()));
        addAcceleration(listeneracceleration() * attitudeTangent());
    }
    addAcceleration(-2 * cVector(velocity().x(), 0, velocity().z())); // its feet grip the floor
}

int cCritterMonster::collidesWith(cCritter* pother) {
    const bool solid = health() > 0 || pother->isWall();
    return solid ? cCritter::collidesWith(pother) : cCollider::DONTCOLLIDE;
}

void cCritterMonster::die() {
    playSound("Pop");
    pop::burst(position(), pop::palette::mint, radius());
    act(*this, MODEL_DIE);
    setHealth(0);
    setUseFixedLifetime(TRUE);
    setFixedLifetime(age() + 1.5f);
}
