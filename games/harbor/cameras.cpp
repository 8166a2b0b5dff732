// The harbor's cameras, and when each is used.
#include "games/harbor/harbor.h"

#include "games/harbor/plan.h"

namespace {

/// In the order that they are added, which is that of the number keys.
enum CameraIndex : int { third, top, firstPerson, spectator, nearDoor, farEnd };

} // namespace

void cGameHarbor::buildCameras() {
    _pthird = new cCameraChase;
    _pthird->effects() = {.blendSeconds = 0.5f,
                          .confines = cRealBox(cVector(-200, 0.4f, -200), cVector(200, 2000, 200)),
                          .avoidWalls = true};
    _ptop = new OkTopDownCamera("top", 800, 600, 70);
    _ptop->effects().blendSeconds = 0.6f;
    for (OkCamera* pcamera : {_pthird.get(), _ptop.get()}) {
        OkCore::addCamera(pcamera);
        _pwalker->addCamera(pcamera);
        _pdriver->addCamera(pcamera);
    }
    OkCore::addCamera(new OkFirstPersonCamera("first"));
    OkCore::addCamera(new OkSpectatorCamera("spectator"));
    for (const int index : {third, firstPerson, spectator})
        OkCore::getCameraAt(index)->setPerspective(index == third ? 55 : 70, 0.2f, 500);
    for (const int index : {firstPerson, spectator}) {
        OkCore::getCameraAt(index)->setPosition(-14, 9, -34);
        OkCore::getCameraAt(index)->lookAt({0, 0, -5});
    }

    // Both look the same way into the room, so that a cut does not turn the walker round.
    for (const auto& [name, x] : {std::pair("door", 7.5f), {"gallery", 13.0f}}) {
        auto* pfixed = new OkFixedCamera(name);
        pfixed->place(cVector(x, 10, plan::museum.midz()));
        OkCore::addCamera(pfixed);
        _pwalker->addCamera(pfixed);
    }
    _plegs->setReferenceCamera(_pthird);

    // An unseen critter marks the middle of the map. With controls of its own, it is always active.
    _pmapcenter = new cCritterTraveller(this, nullptr, 0);
    _pmapcenter->clearForcearray();
    _pmapcenter->setVisible(FALSE);
    _pmapcenter->setControls({});
    // The speed is negative, so that the map goes with the mouse.
    new OkAvatar(_pmapcenter, new OkPanController(-0.0019f));
}

bool cGameHarbor::isFlying() const {
    const int shown = OkCore::getCurrentCameraIndex();
    return shown == firstPerson || shown == spectator;
}

bool cGameHarbor::isIndoors() const {
    return plan::museum.inside(pplayer()->position());
}

void cGameHarbor::chooseAvatar() {
    OkCore::setActiveAvatar(isFlying() ? nullptr : isDriving() ? _pdriver.get() : _pwalker.get());
    if (!isDriving()) return;
    const Real heading =
        pop::degrees(car().upFrame().headingOf(car().attitudeTangent()).value_or(0));
    const Real behind = std::remainder(_pthird->orbitYawDeg() - heading, 360.0f);
    _pthird->look(0.006f * car().speed() * behind, 0); // it swings in behind a car that is moving
}

void cGameHarbor::directRoomCameras() {
    const int shown = OkCore::getCurrentCameraIndex();
    const bool roomShown = shown == nearDoor || shown == farEnd;
    const int wanted = !isIndoors() ? third : pplayer()->position().x() < 16.5f ? nearDoor : farEnd;
    if (std::exchange(_roomcamera, wanted) != wanted && (shown == third || roomShown)) {
        OkCore::switchCamera(wanted);
        // It takes up the room cameras' heading, so that the keys mean what they just did.
        if (wanted == third && roomShown) _pthird->setOrbit(90, -25, _pthird->orbitDistance());
    }
    _plegs->setUseActiveCamera(roomShown && isIndoors());
}

void cGameHarbor::panMap() {
    const bool mapShown = OkCore::getCamera() == _ptop;
    setCaptureOnClick(mapShown);
    const cCritter& traveller = isDriving() ? car() : *pplayer();
    if (_pcontroller->captured() && !_pcontroller->mouseDelta().isZero()) _panning = true;
    if (!mapShown || traveller.speed() > 1) _panning = false;
    if (!_panning) _pmapcenter->moveTo(traveller.position());
    _ptop->follow(_panning ? _pmapcenter.get() : nullptr);
}

void cGameHarbor::onKeyDown(CPopView* /*pview*/, UINT nChar, UINT /*nFlags*/) {
    if (nChar == VK_F && !_gameover) getInOrOut();
    if (nChar == VK_G) OkCore::setShowGizmos(!OkCore::getShowGizmos());
    if ((nChar != VK_3 && nChar != VK_4) || isFlying()) return;
    // A flight takes off from where the walker's camera is.
    OkCamera& flyer = *OkCore::getCameraAt(nChar == VK_3 ? firstPerson : spectator);
    flyer.setPosition(_pthird->pviewer()->position());
    flyer.turnTo(_pthird->getRotation());
}

void cGameHarbor::initializeViewpoint(cCritterViewer* pviewer) {
    if (auto* pride = dynamic_cast<cListenerViewerRide*>(pviewer->plistener())) {
        pride->setOffset(cVector(-6, 0, 3));
        pviewer->setFieldOfViewDegrees(60);
    } else {
        pviewer->setViewpoint(cVector(0, 75, 105), cVector(0, 0, -4), FALSE);
        pviewer->setFieldOfViewDegrees(36);
    }
}
