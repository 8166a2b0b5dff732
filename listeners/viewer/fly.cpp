#include "listeners/viewer/fly.h"

#include "framework/game/game.h"

IMPLEMENT_SERIAL(cListenerViewerFly, cListener, 0)

void cListenerViewerFly::install(cCritter* pcritter) {
    if (installWithPerspective(pcritter)) pcritter->setAttitudeToMotionLock(TRUE);
}

void cListenerViewerFly::listen(Real dt, cCritter* pcritter) {
    cCritterViewer* pviewer = asViewer(pcritter);
    if (!pviewer) return;
    const cController& controller = *pviewer->pgame()->pcontroller();

    // The viewer goes against the arrow, so that the world seems to go with it.
    const cVector direction = controlAxis(controller, VK_PAGEUP, VK_PAGEDOWN) * pviewer->tangent() +
                              controlAxis(controller, VK_RIGHT, VK_LEFT) * pviewer->normal() +
                              controlAxis(controller, VK_DOWN, VK_UP) * pviewer->binormal();
    pviewer->moveTo(pviewer->position() + dt * pviewer->maxspeed() * direction, TRUE);

    const Real turn = dt * turnSpeed;
    if (const Real way = controlShiftAxis(controller, VK_RIGHT, VK_LEFT)) pviewer->yaw(way * turn);
    if (const Real way = controlShiftAxis(controller, VK_UP, VK_DOWN)) pviewer->pitch(way * turn);
    if (const Real way = controlShiftAxis(controller, VK_HOME, VK_END)) pviewer->roll(way * turn);
    zoomByKeys(*pviewer, controller);
}

pop::KeyHints cListenerViewerFly::keyHints(cCritter* /*pcritter*/) const {
    return {{pop::arrowKeys(), "slide the world", {VK_CONTROL}},
            {{VK_PAGEUP, VK_PAGEDOWN}, "fly ahead and back", {VK_CONTROL}},
            {pop::arrowKeys(), "turn", {VK_CONTROL, VK_SHIFT}},
            {{VK_HOME, VK_END}, "roll", {VK_CONTROL, VK_SHIFT}},
            zoomHint()};
}
