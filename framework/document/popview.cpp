// A view's viewer: setting it up, and stepping it.
#include "framework/document/popview.h"

#include "framework/avatar/internal/cameraregistry.h"
#include "framework/base/archivetypes.h"
#include "framework/base/error.h"
#include "framework/base/internal/activity.h"
#include "framework/base/internal/required.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/critterchecks.h"
#include "framework/core/internal/world.h"
#include "framework/document/popapp.h"
#include "framework/document/popdoc.h"
#include "framework/input/internal/controlsscope.h"
#include "framework/input/internal/mutedcontroller.h"
#include "framework/math/functions.h"
#include "framework/math/internal/randomizerguard.h"
#include "listeners/viewer/fly.h"
#include "listeners/viewer/ortho.h"
#include "listeners/viewer/ride.h"

#include <algorithm>
#include <fmt/format.h>

CPopView::CPopView(CPopDoc& doc, int index) : _doc(doc), _index(index) {
    setGraphics(new cGraphicsMFC);
    _pcameragraphics->_pview = this;
}

void CPopView::setGraphics(cGraphics* pgraphics) {
    _pgraphics = pgraphics;
    pgraphics->_pview = this;
}

cGame* CPopView::pgame() const {
    return _doc.pgame();
}

cCritterViewer* CPopView::pviewpointcritter() {
    if (!_pviewer) {
        const pop::RandomizerGuard guard; // how many views there are must not change the game
        _pviewer = new cCritterViewer(this);
        place(_corner, _size);
        setViewMode(_pgraphics->is3D() ? pop::ViewMode::fly : pop::ViewMode::flat);
    }
    return _pviewer;
}

cGraphics* CPopView::pgraphics() const {
    return pcamera() ? _pcameragraphics : _pgraphics;
}

OkCamera* CPopView::pcamera() const {
    return pgame() ? pop::CameraRegistry::of(*pgame()).shownIn(_index) : nullptr;
}

void CPopView::setCamera(OkCamera* pcamera) {
    pop::CameraRegistry& registry = pop::CameraRegistry::of(*pgame());
    if (pcamera) registry.adopt(*pcamera);
    registry.choiceOf(_index).show(pcamera);
    if (pcamera) pcamera->resize(_size.x, _size.y);
}

cCritterViewer* CPopView::pshownviewer() {
    if (!pcamera()) return pviewpointcritter();
    cCritterViewer* pviewer = pop::CameraRegistry::of(*pgame()).choiceOf(_index).blendingEye();
    if (!pviewer) pviewer = pcamera()->pviewer();
    pviewer->setAspect(static_cast<Real>(_size.x) / _size.y); // views of two shapes may share it
    return pviewer;
}

void CPopView::startGame() {
    _hcursor = CPopApp::_hCursorArrow;
    _background = FULL_BACKGROUND;
    _wireframe = FALSE;
    setGraphics(new cGraphicsMFC);
    _pviewer = nullptr;
    pviewpointcritter();
    pop::runMethod(*pgame(), "initializeView", [&] { pgame()->initializeView(this); });
    placeViewer();
}

void CPopView::place(CPoint corner, CPoint size) {
    _corner = corner;
    const bool resized = std::exchange(_size, size) != size;
    if (_pviewer) _pviewer->setAspect(static_cast<Real>(size.x) / size.y);
    if (resized && pgame()) pgame()->events().fire(pop::RESIZED, {_index, size});
}

void CPopView::setGraphicsClass(CRuntimeClass* pgraphicsclass) {
    const CRuntimeClass& wanted = pop::required(pgraphicsclass, "CPopView::setGraphicsClass");
    if (!wanted.IsDerivedFrom(RUNTIME_CLASS(cGraphics)))
        pop::fail(fmt::format("setGraphicsClass was given {}. Use cGraphicsMFC for 2D, or "
                              "cGraphicsOpenGL for 3D.",
                              wanted.m_lpszClassName));
    if (pgraphicsclass == this->pgraphicsclass()) return;
    setGraphics(static_cast<cGraphics*>(wanted.CreateObject()));
    setViewMode(_pgraphics->is3D() ? pop::ViewMode::fly : pop::ViewMode::flat);
}

pop::ViewMode CPopView::viewMode() {
    if (!_pgraphics->is3D()) return pop::ViewMode::flat;
    const bool riding = dynamic_cast<cListenerViewerRide*>(pviewpointcritter()->plistener());
    return riding ? pop::ViewMode::ride : pop::ViewMode::fly;
}

void CPopView::setViewMode(pop::ViewMode mode) {
    const bool wants3D = mode != pop::ViewMode::flat;
    if (wants3D && !_pgraphics->is3D()) setGraphics(new cGraphicsOpenGL);
    if (!wants3D && _pgraphics->is3D()) setGraphics(new cGraphicsMFC);
    switch (mode) {
    case pop::ViewMode::flat: pviewpointcritter()->setListener(new cListenerViewerOrtho); break;
    case pop::ViewMode::fly: pviewpointcritter()->setListener(new cListenerViewerFly); break;
    case pop::ViewMode::ride: pviewpointcritter()->setListener(new cListenerViewerRide); break;
    }
    placeViewer();
}

void CPopView::resetViewpoint() {
    pviewpointcritter()->plistener()->install(pviewpointcritter());
    placeViewer();
}

void CPopView::follow(cCritter* pcritter) {
    pop::CameraRegistry::of(*pgame()).choiceOf(_index).followed = pcritter;
    pviewpointcritter()->follow(pcritter);
    pviewpointcritter()->setTrackplayer(TRUE);
}

void CPopView::placeViewer() {
    const pop::CallbackScope scope;
    cCritterViewer& viewer = *pviewpointcritter();
    pgame()->initializeViewpoint(&viewer);
    // A rider takes its seat now, so that no frame shows it on the way there.
    if (auto* placer = dynamic_cast<pop::ViewerListener*>(viewer.plistener()))
        placer->placeViewer(viewer);
    pop::CritterAccess::forgetLastPose(viewer);
}

void CPopView::beginTick() {
    pviewpointcritter()->beginTick();
}

void CPopView::step(Real dt, bool active) {
    const pop::CallbackScope scope;
    cCritterViewer& viewer = *pviewpointcritter();
    cController& controller = *pgame()->pcontroller();
    const bool menuHasKeys = pop::World::of(*pgame()).menus.hasInput();
    const pop::MutedController onlyIfActive(controller, !active || pcamera() || menuHasKeys);
    const pop::ControlsScope ownKeys(controller, pop::CritterAccess::controls(viewer));
    viewer.feellistener(dt);
    pop::CritterChecks::checkFinite(viewer, "listen");
    if (const Real notches = controller.wheel()) {
        constexpr Real zoomPerNotch = 1.1f;
        viewer.zoom(pop::math::pow(zoomPerNotch, std::clamp(notches, -100.0f, 100.0f)));
    }
    viewer.move(dt);
    viewer.update(this, dt);
    viewer.animate(dt);
    pop::CritterChecks::checkFinite(viewer, "update");

    if (pcamera()) pcamera()->resize(_size.x, _size.y);
    pop::CameraRegistry::of(*pgame()).choiceOf(_index).advance(dt, pcamera(), viewer);
}

void CPopView::takeOver(CPopView& other) {
    setGraphics(other._pgraphics.release());
    _pviewer = other._pviewer.release();
    _pviewer->_pview = this;
    _corner = other._corner;
    _size = other._size;
    _hcursor = other._hcursor;
    _background = other._background;
    _wireframe = other._wireframe;
}

void CPopView::Serialize(CArchive& ar) {
    if (ar.IsStoring()) pviewpointcritter();
    pop::Tool tool = pop::toolOf(_hcursor);
    ar.transfer(_pgraphics, _pviewer, _background, _wireframe, tool);
    if (ar.IsStoring()) return;
    if (!_pgraphics || !_pviewer) throw pop::InputError("one of its views is empty");
    setGraphics(_pgraphics);
    _hcursor = pop::cursorOf(tool);
    _pviewer->_pview = this;
    _pviewer->_pownerbiota = pgame()->pbiota();
}
