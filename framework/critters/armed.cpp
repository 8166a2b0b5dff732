#include "framework/critters/armed.h"

#include "framework/base/error.h"
#include "framework/base/internal/required.h"
#include "framework/base/statics.h"
#include "framework/core/biota.h"
#include "framework/critters/bullet.h"
#include "framework/math/randomizer.h"

#include <fmt/format.h>

IMPLEMENT_SERIAL(cCritterArmed, cCritter, 0)
IMPLEMENT_SERIAL(cCritterArmedRobot, cCritterArmed, 0)
POP_STATICS(cCritterArmed, MAXBULLETS, WAITSHOOT, GUNLENGTH)

namespace {

void checkBulletClass(const cCritter& shooter, const CRuntimeClass* pclass) {
    if (!pop::required(pclass, "setBulletClass").IsDerivedFrom(RUNTIME_CLASS(cCritterBullet)))
        pop::fail(fmt::format("{} cannot shoot a {}. Derive that class from cCritterBullet.",
                              pop::className(shooter), pclass->m_lpszClassName));
}

} // namespace

cCritterArmed::cCritterArmed(cGame* pownergame)
    : cCritter(pownergame), _pbulletclass(RUNTIME_CLASS(cCritterBullet)) {}

void cCritterArmed::copy(cCritter* pcritter) {
    cCritter::copy(pcritter);
    const auto* original = dynamic_cast<cCritterArmed*>(pcritter);
    if (!original) return;
    _armed = original->_armed;
    _bshooting = original->_bshooting;
    _waitshoot = original->_waitshoot;
    _ageshoot = original->_ageshoot;
    _maxbullets = original->_maxbullets;
    _gunlength = original->_gunlength;
    _aimvector = original->_aimvector;
    _aimtoattitudelock = original->_aimtoattitudelock;
    _pbulletclass = original->_pbulletclass;
}

void cCritterArmed::update(CPopView* pactiveview, Real dt) {
    cCritter::update(pactiveview, dt);
    if (_aimtoattitudelock) setAimVector(attitudeTangent());
    if (!_armed || !_bshooting || dt <= 0 || _age - _ageshoot <= _waitshoot) return;
    _ageshoot = _age;
    shoot();
}

void cCritterArmed::setAge(Real age) {
    cCritter::setAge(age);
    _ageshoot = age;
}

void cCritterArmed::aimAt(const cVector& point) {
    const cVector direction = point - _position;
    if (!_armed || direction.magnitude() < SMALL_REAL) return;
    setAimVector(direction);
    if (_aimtoattitudelock) setAttitudeTangent(direction);
}

void cCritterArmed::aimAt(cCritter* pcritter) {
    if (pcritter) aimAt(pcritter->position());
}

void cCritterArmed::setBulletClass(CRuntimeClass* pbulletclass) {
    checkBulletClass(*this, pbulletclass);
    _pbulletclass = pbulletclass;
}

cCritterBullet* cCritterArmed::shoot() {
    if (!_pownerbiota)
        pop::fail(fmt::format("{} cannot shoot until it is in a game. Pass the game to its "
                              "constructor, or call cGame::add.",
                              pop::className(*this)));
    checkBulletClass(*this, _pbulletclass);
    while (!pbulletarray()->IsEmpty() && _bulletarray.GetSize() >= _maxbullets) {
        cCritterBullet* poldest = _bulletarray[0];
        _bulletarray.RemoveAt(0);
        poldest->delete_me();
    }
    std::unique_ptr<cCritterBullet> made(
        static_cast<cCritterBullet*>(_pbulletclass->CreateObject()));
    made->add_me(_pownerbiota); // a full game refuses it
    cCritterBullet* pbullet = made.release();
    _bulletarray.Add(pbullet);
    pbullet->initialize(this);
    // A bullet that shines has chosen its own line colour.
    if (pbullet->psprite()->pcolorstyle()->glow() == 0)
        pbullet->psprite()->setLineColor(psprite()->lineColor());
    return pbullet;
}

CArray<pop::Ref<cCritterBullet>>* cCritterArmed::pbulletarray() {
    removeBullet(nullptr); // each bullet that has died has left a null
    return &_bulletarray;
}

void cCritterArmed::removeBullet(cCritterBullet* pbullet) {
    for (int index = _bulletarray.GetUpperBound(); index >= 0; --index)
        if (_bulletarray[index] == pbullet) _bulletarray.RemoveAt(index);
}

cCritterArmedRobot::cCritterArmedRobot(cGame* pownergame) : cCritterArmed(pownergame) {
    _bshooting = TRUE;
}

void cCritterArmedRobot::update(CPopView* pactiveview, Real dt) {
    cCritterArmed::update(pactiveview, dt);
    aimAt(ptarget());
}

void cCritterArmedRobot::setWaitShoot(Real seconds) {
    cCritterArmed::setWaitShoot(seconds);
    _ageshoot = _age - cRandomizer::pinstance()->randomReal(0, _waitshoot);
}

void cCritterArmedRobot::setAge(Real age) {
    cCritterArmed::setAge(age);
    cCritterArmedRobot::setWaitShoot(_waitshoot);
}

void cCritterArmed::Serialize(CArchive& ar) {
    cCritter::Serialize(ar);
    ar.transfer(_armed, _bshooting, _waitshoot, _ageshoot, _maxbullets, _gunlength, _aimvector,
                _aimtoattitudelock, _pbulletclass, _bulletarray);
}
