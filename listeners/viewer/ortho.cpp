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

    // The viewer goes against the arrow, so that the world seems to go with it.
    cVector direction;
    if (controller.keyoncontrol(VK_LEFT)) direction = cVector::XAXIS;
    if (controller.keyoncontrol(VK_RIGHT)) direction = -cVector::XAXIS;
    if (controller.keyoncontrol(VK_DOWN)) direction = cVector::YAXIS;
    if (controller.keyoncontrol(VK_UP)) direction = -cVector::YAXIS;
    pviewer->setVelocity(pviewer->maxspeed() * direction);
    zoomByKeys(*pviewer, controller);
}
