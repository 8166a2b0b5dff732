#include "framework/critters/player.h"

#include "framework/base/statics.h"
#include "framework/core/internal/collisions/builtinmethods.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/world.h"
#include "framework/critters/bullet.h"
#include "framework/sprites/polygon.h"

IMPLEMENT_SERIAL(cCritterArmedPlayer, cCritterArmed, 0)
IMPLEMENT_SERIAL(cCritterPlayer, cCritterArmedPlayer, 0)
POP_STATICS(cCritterArmedPlayer, PLAYERHEALTH, DENSITY, DAMAGESOUND)

cCritterArmedPlayer::cCritterArmedPlayer(cGame* pownergame) : cCritterArmed(pownergame) {
    [[maybe_unused]] static const bool noted = pop::noteBuiltInMethods(*this);
    _collidepriority = cCollider::CP_PLAYER;
    _attitudetomotionlock = FALSE;
    _aimtoattitudelock = TRUE;
    _defaultprismdz = cSprite::PLAYERPRISMDZ;
    auto triangle = std::make_unique<cPolygon>(std::vector<cVector>{{4, 0}, {0, 1}, {0, -1}});
    triangle->setRadius(PLAYERRADIUS);
    triangle->setFillColor(CN_RED);
    triangle->setLineColor(CN_LIGHTRED);
    setSprite(std::move(triangle));
}

void cCritterArmedPlayer::copy(cCritter* pcritter) {
    cCritterArmed::copy(pcritter);
    if (const auto* original = dynamic_cast<cCritterArmedPlayer*>(pcritter))
        _sensitive = original->_sensitive;
}

void cCritterArmedPlayer::reset() {
    cCritterArmed::reset();
    if (_firsthealth <= 0) _health = PLAYERHEALTH;
    _lasthit_age = _age; // a moment's grace
}

void cCritterArmedPlayer::feellistener(Real dt) {
    cCritterArmed::feellistener(dt);
    if (!pgame()) return;
    const pop::World& world = pop::World::of(*pgame());
    const bool led = plistener()->followsPointer();
    const bool clicking = (world.clickShoots || led) && world.controller.keyon(VK_LBUTTON);
    if (clicking && !led) aimAt(world.cursorpos);
    _bshooting = clicking || world.controller.keyon(VK_SPACE);
}

BOOL cCritterArmedPlayer::collide(cCritter* pother) {
    if (!cCritterArmed::collide(pother)) return FALSE;
    if (_sensitive && !pother->isWall()) damage(1);
    return TRUE;
}

int cCritterArmedPlayer::damage(int hitstrength) {
    if (!_shieldflag && !recentlyDamaged()) playSound(DAMAGESOUND);
    return cCritterArmed::damage(hitstrength);
}

cCritterBullet* cCritterArmedPlayer::shoot() {
    cCritterBullet* pbullet = cCritterArmed::shoot();
    const Real forwardSpeed = _velocity % pbullet->tangent();
    if (forwardSpeed <= 0) return pbullet;
    const bool wasWithinLimit = pbullet->speed() <= pbullet->maxspeed();
    pbullet->setSpeed(pbullet->speed() + forwardSpeed);
    if (wasWithinLimit) pop::CritterAccess::expectSpeed(*pbullet);
    return pbullet;
}

void cCritterArmedPlayer::draw(cGraphics* pgraphics, int drawflags) {
    drawHighlight(pgraphics, cSprite::HIGHLIGHTRATIO);
    cCritterArmed::draw(pgraphics, drawflags);
}

void cCritterArmedPlayer::Serialize(CArchive& ar) {
    cCritterArmed::Serialize(ar);
    ar.transfer(_sensitive);
}
