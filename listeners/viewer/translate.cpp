#include "listeners/viewer/translate.h"

#include "framework/game/game.h"

IMPLEMENT_SERIAL(cListenerViewerTranslate, cListener, 0)

void cListenerViewerTranslate::install(cCritter* pcritter) {
    cCritterViewer* pviewer = asViewer(pcritter);
    if (!pviewer) return;
    cListener::install(pviewer);
    pviewer->setAttitudeToMotionLock(FALSE);
    pviewer->setPerspective(TRUE);
}

void cListenerViewerTranslate::listen(Real /*dt*/, cCritter* pcritter) {
    cCritterViewer* pviewer = asViewer(pcritter);
    if (!pviewer) return;
    const cController& controller = *pviewer->pgame()->pcontroller();

    cVector direction = slideDirection(controller);
    if (const Real way = controlAxis(controller, VK_PAGEUP, VK_PAGEDOWN))
        direction = way * cVector::ZAXIS;
    pviewer->setVelocity(pviewer->maxspeed() * direction);

    cVector axis = controlShiftAxis(controller, VK_LEFT, VK_RIGHT) * cVector::ZAXIS;
    if (axis.isZero()) axis = controlShiftAxis(controller, VK_UP, VK_DOWN) * cVector::YAXIS;
    if (axis.isZero()) axis = controlShiftAxis(controller, VK_PAGEDOWN, VK_PAGEUP) * cVector::XAXIS;
    pviewer->setSpin(turnSpeed * axis);
    zoomByKeys(*pviewer, controller);
}

pop::KeyHints cListenerViewerTranslate::keyHints(cCritter* /*pcritter*/) const {
    return {{pop::arrowKeys(), "slide the world", {VK_CONTROL}},
            {{VK_PAGEUP, VK_PAGEDOWN}, "move along z", {VK_CONTROL}},
            {pop::arrowKeys(), "turn", {VK_CONTROL, VK_SHIFT}},
            {{VK_PAGEUP, VK_PAGEDOWN}, "turn about x", {VK_CONTROL, VK_SHIFT}},
            zoomHint()};
}
