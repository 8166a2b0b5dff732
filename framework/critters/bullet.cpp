#include "framework/critters/bullet.h"

#include "framework/base/internal/required.h"
#include "framework/base/statics.h"
#include "framework/core/biota.h"
#include "framework/core/internal/collisions/builtinmethods.h"
#include "framework/critters/armed.h"
#include "framework/critters/wall.h"
#include "framework/forces/seek.h"
#include "framework/sprites/polygon.h"

#include <algorithm>

IMPLEMENT_SERIAL(cCritterBullet, cCritter, 0)
IMPLEMENT_SERIAL(cCritterBulletRubber, cCritterBullet, 0)
IMPLEMENT_SERIAL(cCritterBulletSilver, cCritterBullet, 0)
IMPLEMENT_SERIAL(cCritterBulletSilverMissile, cCritterBulletSilver, 0)
IMPLEMENT_SERIAL(cForceEvadeBullet, cForceClassEvade, 0)
POP_STATICS(cCritterBullet, BULLETSPEED, MAXSPEED, FIXEDLIFETIME, DIEATEDGES)
POP_STATICS(cCritterBulletRubber, DENSITY)
POP_STATICS(cCritterBulletSilver, SCOREVALUE)
POP_STATICS(cCritterBulletSilverMissile, SCOREVALUE, MAXSPEED, CHASEACCELERATION)
POP_STATICS(cForceEvadeBullet, INTENSITY, DARTSPEEDUP)

namespace {

std::unique_ptr<cSprite> bulletSprite(const std::vector<cVector>& outline, COLORREF color,
                                      Real radius = cCritter::BULLETRADIUS) {
    auto polygon = std::make_unique<cPolygon>(outline);
    polygon->setRadius(radius);
    polygon->setFillColor(color);
    return polygon;
}

pop::Implementation targetRuleOf(const cCritterBullet& bullet) {
    return pop::implementationOf(bullet, &cCritterBullet::isTarget);
}

} // namespace

cCritterBullet::cCritterBullet() {
    [[maybe_unused]] static const bool noted = pop::noteBuiltInMethods(*this);
    [[maybe_unused]] static const bool notedTarget = pop::noteBuiltInMethod(targetRuleOf(*this));
    _collidepriority = cCollider::CP_BULLET;
    _value = 0;
    _usefixedlifetime = TRUE;
    _fixedlifetime = FIXEDLIFETIME;
    _defaultprismdz = cSprite::BULLETPRISMDZ;
    setMaxspeed(MAXSPEED);
    setSpeed(BULLETSPEED);
    setSwept(TRUE);
    setSprite(bulletSprite({{3, 0}, {0, 1}, {0, -1}}, CN_YELLOW));
}

bool cCritterBullet::overridesCollisionHelper() const {
    return !pop::isBuiltInMethod(targetRuleOf(*this));
}

cCritterArmed* cCritterBullet::pshooter() const {
    return _pshooter;
}

void cCritterBullet::initialize(cCritterArmed* pshooter) {
    _pshooter = &pop::required(pshooter, "cCritterBullet::initialize");
    const cBiota* pbiota = pshooter->pownerbiota();
    _movebox = _dragbox = pbiota ? pbiota->border() : pshooter->moveBox();
    _wrapflag = pshooter->wrapflag();
    setTarget(pshooter->ptarget());
    copyPhysicsForces(pshooter);
    setAttitude(pshooter->attitude());
    setTangent(pshooter->aimvector());
    copyMotionMatrixToAttitudeMatrix();
    const Real clearance = pshooter->radius() + 1.5f * BULLETRADIUS;
    const Real muzzle = std::max(pshooter->gunlength() * pshooter->radius(), clearance);
    moveTo(pshooter->position() + muzzle * _tangent);
}

BOOL cCritterBullet::isTarget(cCritter* pcritter) {
    const cCritter& critter = pop::required(pcritter, "cCritterBullet::isTarget");
    // As in the book, a subclass of the wall can be shot.
    if (critter.isWall() && !dynamic_cast<const cCritterWall*>(&critter)) return FALSE; // a level
    return typeid(critter) != typeid(cCritterWall);
}

void cCritterBullet::update(CPopView* pactiveview, Real dt) {
    cCritter::update(pactiveview, dt);
    if (_dieatedges && _outcode != BOX_INSIDE) delete_me();
}

int cCritterBullet::collidesWith(cCritter* pother) {
    const auto* potherbullet = dynamic_cast<cCritterBullet*>(pother);
    const bool sameShooter = potherbullet && potherbullet->pshooter() == pshooter();
    if (pother == _pshooter || sameShooter) return cCollider::DONTCOLLIDE;
    return cCritter::collidesWith(pother);
}

BOOL cCritterBullet::collide(cCritter* pother) {
    if (!pop::required(pother, "cCritterBullet::collide").solid()) return FALSE;
    if (!isTarget(pother)) return cCritter::collide(pother);
    const auto* pwall = pother->isWall() ? dynamic_cast<cCritterWall*>(pother) : nullptr;
    const bool wentThrough = pwall && pwall->blocks(_oldposition, _position);
    if (!touch(pother) && !wentThrough) return FALSE;
    const pop::CallbackScope scope;
    const int points = pother->damage(_hitstrength);
    if (_pshooter) _pshooter->addScore(points);
    delete_me();
    return TRUE;
}

cCritterBulletRubber::cCritterBulletRubber() {
    [[maybe_unused]] static const bool notedTarget = pop::noteBuiltInMethod(targetRuleOf(*this));
    _collidepriority = cCollider::CP_CRITTER;
    _dieatedges = FALSE;
    _density = DENSITY;
    setSprite(bulletSprite({{7, -2}, {7, 2}, {5, 4}, {-5, 4}, {-7, 2}, {-7, -2}, {-5, -4}, {5, -4}},
                           CN_LIGHTRED));
}

cCritterBulletSilver::cCritterBulletSilver() {
    [[maybe_unused]] static const bool notedTarget = pop::noteBuiltInMethod(targetRuleOf(*this));
    _collidepriority = cCollider::CP_SILVERBULLET;
    _value = SCOREVALUE;
    setSprite(bulletSprite({{4, 0}, {0, 1}, {0, -1}}, CN_LIGHTGREEN));
}

int cCritterBulletSilver::damage(int hitstrength) {
    playSound("Pop");
    return cCritterBullet::damage(hitstrength);
}

cCritterBulletSilverMissile::cCritterBulletSilverMissile() {
    _value = SCOREVALUE;
    _dieatedges = FALSE;
    setMaxspeed(MAXSPEED);
    setSpeed(std::min(_speed, MAXSPEED));
    setSprite(bulletSprite({{8, 0}, {0, 1}, {0, -1}}, CN_LIGHTBLUE, 2 * BULLETRADIUS));
}

void cCritterBulletSilverMissile::initialize(cCritterArmed* pshooter) {
    cCritterBulletSilver::initialize(pshooter);
    if (_ptarget) addForce(new cForceObjectSeek(_ptarget, CHASEACCELERATION));
}
