#include "listeners/viewer/ortho.h"

#include "framework/game/game.h"

IMPLEMENT_SERIAL(cListenerViewerOrtho, cListener, 0)

void cListenerViewerOrtho::install(cCritter* pcritter) {
    cCritterViewer* pviewer = asViewer(pcritter);
    if (!pviewer) return;
    cListener::install(pviewer);
    pviewer->setAttitudeToMotionLock(FALSE); // it slides sideways, and keeps looking down
    pviewer->setPerspective(FALSE);
}

void cListenerViewerOrtho::listen(Real /*dt*/, cCritter* pcritter) {
    cCritterViewer* pviewer = asViewer(pcritter);
    if (!pviewer) return;
    const cController& controller = *pviewer->pgame()->pcontroller();

    pviewer->setVelocity(pviewer->maxspeed() * slideDirection(controller));
    zoomByKeys(*pviewer, controller);
}

pop::KeyHints cListenerViewerOrtho::keyHints(cCritter* /*pcritter*/) const {
    return {{pop::arrowKeys(), "slide the world", {VK_CONTROL}}, zoomHint()};
}
