#include "listeners/viewer/orbit.h"

#include "framework/game/game.h"

IMPLEMENT_SERIAL(cListenerViewerOrbit, cListener, 0)

void cListenerViewerOrbit::install(cCritter* pcritter) {
    if (installWithPerspective(pcritter)) pcritter->setAttitudeToMotionLock(TRUE);
}

void cListenerViewerOrbit::listen(Real dt, cCritter* pcritter) {
    cCritterViewer* pviewer = asViewer(pcritter);
    if (!pviewer) return;
    const cController& controller = *pviewer->pgame()->pcontroller();

    cVector axis = controlAxis(controller, VK_RIGHT, VK_LEFT) * cVector::YAXIS;
    if (axis.isZero()) axis = controlAxis(controller, VK_UP, VK_DOWN) * cVector::XAXIS;
    if (axis.isZero()) axis = controlAxis(controller, VK_PAGEDOWN, VK_PAGEUP) * cVector::ZAXIS;

    // The viewer's orientation turns with its position, so that it does not flip as it passes over
    // a pole.
    const cMatrix turned = cMatrix::rotation(cSpin(dt * turnSpeed * axis)) * pviewer->attitude();
    pviewer->moveTo(turned.lastColumn(), TRUE);
    pviewer->setAttitude(turned);
    pviewer->lookAt(cVector::ZEROVECTOR);
}

pop::KeyHints cListenerViewerOrbit::keyHints(cCritter* /*pcritter*/) const {
    return {{pop::arrowKeys(), "circle the origin", {VK_CONTROL}},
            {{VK_PAGEUP, VK_PAGEDOWN}, "circle the z axis", {VK_CONTROL}}};
}
