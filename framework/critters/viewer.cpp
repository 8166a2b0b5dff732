// Where a viewer stands, and how it follows the player.
#include "framework/critters/viewer.h"

#include "framework/base/statics.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/world.h"
#include "framework/critters/viewerlistener.h"
#include "framework/math/functions.h"

IMPLEMENT_SERIAL(cCritterViewer, cCritter, 0)
POP_STATICS(cCritterViewer, STARTFIELDOFVIEWANGLE, MINFIELDOFVIEWANGLE, MAXFIELDOFVIEWANGLE,
            PROPORTIONOFWORLDTOSHOW, MINPROPORTIONOFWORLDTOSHOW, MAXPROPORTIONOFWORLDTOSHOW,
            DEFAULTZOOMFACTOR, ORTHOZOFFSET, FOVEAPROPORTION, TURNPROPORTION,
            MOVEBOXTOGAMEBORDERRATIO, MINZNEAR)

cCritterViewer::cCritterViewer(pop::Viewport* pview) : _pview(pview) {
    if (pview && pview->pgame()) pop::CritterAccess::attach(*this, pop::World::of(*pview->pgame()));
    _wrapflag = CLAMP;
    _psprite->setRadius(0.1f);
    fixMass();
    setAbsorberflag(TRUE);
    setViewpoint();
}

cRealBox cCritterViewer::worldBorder() const {
    return _pownerbiota ? _pownerbiota->border() : cRealBox();
}

void cCritterViewer::fitMoveBox() {
    const cRealBox border = worldBorder();
    _movebox = {border.center(), MOVEBOXTOGAMEBORDERRATIO * border.maxsize()};
}

BOOL cCritterViewer::is3D() const {
    return _pview && _pview->isOwnView3D();
}

void cCritterViewer::setViewpoint(const cVector& toviewer, const cVector& lookatpoint,
                                  BOOL trytoseewholeworld) {
    fitMoveBox();
    _fieldofviewangle = STARTFIELDOFVIEWANGLE;
    _proportionofworldtoshow = _perspective ? PROPORTIONOFWORLDTOSHOW : 1;
    cVector offset = ORTHOZOFFSET * cVector::ZAXIS;
    const cVector toward = toviewer.isPracticallyZero() ? cVector::ZAXIS : toviewer;
    if (_perspective && trytoseewholeworld) {
        const Real shownRadius =
            _proportionofworldtoshow * worldBorder().maxDistanceToCorner(lookatpoint);
        offset = shownRadius / pop::math::tan(_fieldofviewangle / 2) * toward.direction();
    } else if (_perspective) {
        offset = toward;
    }
    setVelocity({});
    cCritter::moveTo(lookatpoint + offset);
    setAttitude({-cVector::ZAXIS, -cVector::XAXIS, cVector::YAXIS, {}});
    lookAt(lookatpoint);
    setMaxspeed(offset.magnitude() / 2);
    _lastgoodplayeroffset = offset;
    pop::CritterAccess::forgetLastPose(*this);
    _lastlens.reset();
}

void cCritterViewer::beginTick() {
    pop::CritterAccess::beginTick(*this);
    _lastlens = {_fieldofviewangle, _proportionofworldtoshow};
}

void cCritterViewer::update(CPopView* pactiveview, Real dt) {
    cCritter::update(pactiveview, dt);
    auto* placer = dynamic_cast<pop::ViewerListener*>(plistener());
    if (placer && placer->placeViewer(*this)) return;
    if (_trackplayer) trackPlayer();
}

void cCritterViewer::trackPlayer() {
    if (!pgame()) return;
    if (!_pfollowed && (_pownerbiota->GetSize() == 0 || _pownerbiota->GetAt(0) != pplayer()))
        return;
    const std::optional<int> scrollAxis = pop::scrollAxisOf(*pgame());
    cVector subject = psubject()->position();
    if (scrollAxis) subject[1 - *scrollAxis] = worldBorder().center()[1 - *scrollAxis];
    if (isVisible(subject)) {
        _lastgoodplayeroffset = _position - subject;
        return;
    }
    cVector goal = subject + (_perspective ? _lastgoodplayeroffset : ORTHOZOFFSET * cVector::ZAXIS);
    if (scrollAxis && _perspective) {
        const Real along = goal[*scrollAxis];
        goal = _position;
        goal[*scrollAxis] = along;
    }
    constexpr int mostSteps = 100;
    for (int step = 0; step < mostSteps && !isVisible(subject); ++step)
        moveToProportional(goal, TURNPROPORTION);
}

void cCritterViewer::Serialize(CArchive& ar) {
    cCritter::Serialize(ar);
    ar.transfer(_perspective, _fieldofviewangle, _proportionofworldtoshow, _aspect,
                _foveaproportion, _trackplayer, _lastgoodplayeroffset, _pfollowed, _nearplane,
                _farplane);
    if (ar.version() >= 2) ar.transfer(_clipbox);
}
