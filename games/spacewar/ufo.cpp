#include "games/spacewar/ufo.h"

using namespace pop::palette;

namespace {

std::unique_ptr<cSprite> makeSaucer(COLORREF color) {
    auto pdome = std::make_unique<cPolygon>(std::vector<cVector>{
        {4.4f, 0}, {3.6f, 2.8f}, {1.4f, 4.2f}, {-1.4f, 4.2f}, {-3.6f, 2.8f}, {-4.4f, 0}});
    pdome->setColorStyle(pop::neon(amber));
    pdome->setCenter(cVector(0, 4.6f));
    auto phull = std::make_unique<cPolygon>(
        std::vector<cVector>{{10, 0}, {5, 2.6f}, {-5, 2.6f}, {-10, 0}, {-5, -2.6f}, {5, -2.6f}});
    phull->setColorStyle(pop::neon(color));

    auto psaucer = std::make_unique<cSpriteComposite>();
    psaucer->add(std::move(pdome));
    psaucer->add(std::move(phull));
    return psaucer;
}

} // namespace

cCritterUFO::cCritterUFO(cGame* pownergame, const cVector& position, BOOL firesmissiles)
    : cCritterArmedRobot(pownergame) {
    setSprite(makeSaucer(coral));
    setRadius(1);
    setPrismDz(0.4f);
    setAttitudeToMotionLock(FALSE); // it stays level, whichever way it goes
    setValue(firesmissiles ? 300 : 200);
    setCollideReach(0);

    moveTo(position);
    pop::burst(position, coral, 0.6f);
    setMaxspeed(3.2f);
    addForce(new cForceEvadeBullet(1.8f, 1.4f, TRUE));
    addForce(new cForceCircle(pplayer()));

    _ptarget = pplayer();
    aimAt(_ptarget);
    setBulletClass(firesmissiles ? RUNTIME_CLASS(cCritterBulletSilverMissile)
                                 : RUNTIME_CLASS(cCritterBulletSilver));
    _waitshoot = firesmissiles ? 3 : 1.6f;
}

cCritterBullet* cCritterUFO::shoot() {
    // The stock bullets are too quick to dodge, and too small to see from the back of a room.
    cCritterBullet* pbullet = cCritterArmedRobot::shoot();
    const bool isMissile = pbullet->IsKindOf(RUNTIME_CLASS(cCritterBulletSilverMissile));
    pbullet->setMaxspeed(isMissile ? 5 : 7.5f);
    pbullet->setSpeed(pbullet->maxspeed());
    pbullet->setRadius(isMissile ? 0.5f : 0.32f);
    pbullet->psprite()->setColorStyle(pop::neon(coral));
    pbullet->psprite()->setFillColor(paper);
    playSound(isMissile ? "Gunshot" : "Tock");
    return pbullet;
}

void cCritterUFO::die() {
    pop::burst(position(), coral, 1.6f);
    playSound("Explosion");
    cCritterArmedRobot::die();
}

cVector cForceCircle::force(cCritter* pcritter) {
    if (!_pnode) return {};
    constexpr Real preferredDistance = 7;
    const cVector inward = pcritter->directionTo(_pnode);
    const Real tooFar = pcritter->distanceTo(_pnode) - preferredDistance;
    const cVector wanted =
        pcritter->maxspeed() * (inward.defaultNormal() + 0.4f * tooFar * inward).direction();
    return pcritter->mass() * (wanted - pcritter->velocity());
}
