#include "tests/mistakes/mischief.h"

#include <climits>

namespace mischief {

Game::Game() {
    setBorder(8, 6, _dice.randomBOOL() ? 5 : 0);
    const auto meddling = [this] { meddle(); };
    _subscriptions = {events().subscribe(pop::PHYSICS_PROCESS, meddling),
                      events().subscribe(pop::RIDER_ADD, meddling),
                      events().subscribe(pop::RIDER_DELETE, meddling)};
}

Game::~Game() {
    current = nullptr;
}

void Game::seedCritters() {
    for (int count = _pbiota->GetSize(); count < 8; ++count) newCritter()->randomizePosition();
}

void Game::initializeView(CPopView* pview) {
    _pview = pview;
}

cCritter* Game::anyCritter() {
    return _pbiota->GetAt(_dice.random(cBiota::NOINDEX, _pbiota->GetSize() - 1));
}

Real Game::anyReal() {
    constexpr std::array<Real, 8> awkward = {0, -1, 1e-30f, 1e9f, 1e30f, INFINITY, -INFINITY, NAN};
    return _dice.randomBOOL(0.8f) ? _dice.randomReal(0, 3) : awkward[_dice.random(awkward.size())];
}

int Game::anyInt() {
    constexpr std::array awkward = {0, 1, 2, -1, 300, INT_MAX, INT_MIN};
    return awkward[_dice.random(awkward.size())];
}

void Game::meddle(cCritter* self) {
    if (current != this || _depth > 2 || !_dice.randomBOOL(0.06f)) return;
    ++calls;
    ++_depth;
    try {
        cCritter* critter = self && _dice.randomBOOL() ? self : anyCritter();
        cCritter* other = anyCritter();
        const int kind = _dice.random(0, 9);
        if (critter && kind < 4) changeBody(*critter);
        if (critter && kind >= 4 && kind < 8) changeParts(*critter, other);
        if (kind == 8) changeGame(other);
        if (kind == 9) changeCameras(other);
    } catch (const pop::Error&) {
        ++refusals;
    }
    --_depth;
}

void Game::changeBody(cCritter& critter) {
    const Real number = anyReal();
    switch (_dice.random(20)) {
    case 0: return critter.setRadius(number);
    case 1: return critter.setDensity(number);
    case 2: return critter.setMaxspeed(number);
    case 3: return critter.setVelocity(anyVector());
    case 4: critter.moveTo(anyVector(), number > 1); return;
    case 5: return critter.addAcceleration(anyVector());
    case 6: return critter.setSpin(number, anyVector());
    case 7: critter.lookAt(anyVector()); return;
    case 8: return critter.yaw(number);
    case 9: return critter.setBounciness(number);
    case 10: return critter.setCollidePriority(200 * number);
    case 11: return critter.setCollideReach(number);
    case 12: critter.setMoveBox(cRealBox(anyVector(), number)); return;
    case 13: return critter.setWrapflag(anyInt());
    case 14: critter.damage(anyInt()); return;
    case 15: return critter.addScore(anyInt());
    case 16: return critter.mutate(anyInt(), number);
    case 17: return critter.setAttitude(cMatrix::scale(number));
    case 18: return critter.setSwept(TRUE);
    default: return pop::burst(critter.position(), CN_RED, number);
    }
}

void Game::changeParts(cCritter& critter, cCritter* other) {
    switch (_dice.random(22)) {
    case 0: delete &critter; return;
    case 1: return critter.die();
    case 2: return critter.setListener(newListener());
    case 3: return critter.setSprite(newSprite());
    case 4: return critter.addForce(newForce());
    case 5: return critter.clearForcearray();
    case 6: delete critter.plistener(); return;
    case 7: delete critter.psprite(); return;
    case 8: return critter.setSprite(other ? other->psprite() : nullptr);
    case 9: return critter.setListener(other ? other->plistener() : nullptr);
    case 10: return critter.setTarget(other);
    case 11:
        return critter.addRider(other,
                                _dice.randomBOOL() ? pop::Riding::seated : pop::Riding::standing);
    case 12: return critter.removeRider(other);
    case 13: return critter.copy(other);
    case 14: return critter.copyForcearray(other);
    case 15: return critter.makeServiceRequest("move_to_front");
    case 16: return critter.zap();
    case 17: critter.collide(other); return;
    case 18: _pbiota->neighbors(other, anyReal()); return;
    case 19: return critter.setControls(pop::Controls::wasd().also(anyInt(), VK_UP));
    case 20: return critter.respawn();
    default: return add(&critter, TRUE);
    }
}

void Game::changeGame(cCritter* other) {
    switch (_dice.random(12)) {
    case 0: return _pbiota->purgeCritters();
    case 1: return setPlayer(other, _dice.randomBOOL());
    case 2: processServiceRequests(); return;
    case 3: return setBorder(cVector(), anyVector());
    case 4: return setFocus(other);
    case 5: return restart();
    case 6: return setKeystate(anyInt(), cController::KEYON);
    case 7: return setWrapflag(anyInt());
    case 8: return zStackCritters();
    case 9: return collideStep();
    default: return seedCritters();
    }
}

void Game::changeCameras(cCritter* other) {
    switch (_dice.random(13)) {
    case 0: return OkCore::addCamera(newCamera());
    case 1: return OkCore::clearCameras();
    case 2: delete OkCore::getCamera(); return;
    case 3: return OkCore::setActiveAvatar(new OkAvatar(other, newController()));
    case 4: delete OkCore::getActiveAvatar(); return;
    case 5: return OkCore::applyZoom(anyReal());
    case 6: return OkCore::applyLook(anyReal(), 1);
    case 7: delete _pview->pviewpointcritter(); return;
    case 8: return _pview->pviewpointcritter()->setListener(newListener());
    case 9: return _pview->setViewMode(static_cast<pop::ViewMode>(_dice.random(3)));
    case 10: _pview->pviewpointcritter()->zoom(anyReal()); return;
    case 11: _pview->pick({400, 300}); return;
    default: return _pview->follow(other);
    }
}

} // namespace mischief
