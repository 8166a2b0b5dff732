#include "framework/critters/viewerlistener.h"

#include "framework/base/log.h"
#include "framework/core/biota.h"
#include "framework/core/internal/critteraccess.h"

#include <fmt/format.h>

namespace pop {

cCritterViewer* ViewerListener::asViewer(cCritter* pcritter) const {
    if (auto* viewer = dynamic_cast<cCritterViewer*>(pcritter))
        return viewer->pgame() ? viewer : nullptr;
    warnOnce("viewer listener " + className(*this),
             fmt::format("{} moves only a viewer, so on a {} it does nothing. Give it to "
                         "pview->pviewpointcritter() in initializeView.",
                         className(*this), className(*pcritter)));
    return nullptr;
}

cCritterViewer* ViewerListener::installWithPerspective(cCritter* pcritter) {
    cCritterViewer* viewer = asViewer(pcritter);
    if (!viewer) return nullptr;
    viewer->setSpeed(0);
    cListener::install(viewer);
    viewer->setPerspective(TRUE);
    return viewer;
}

void ViewerListener::zoomByKeys(cCritterViewer& viewer, const cController& controller) {
    if (controller.keyon(VK_INSERT)) viewer.zoom(cCritterViewer::DEFAULTZOOMFACTOR);
    if (controller.keyon(VK_DELETE)) viewer.zoom(1 / cCritterViewer::DEFAULTZOOMFACTOR);
}

cVector ViewerListener::slideDirection(const cController& controller) {
    if (controller.keyoncontrol(VK_UP)) return -cVector::YAXIS;
    if (controller.keyoncontrol(VK_DOWN)) return cVector::YAXIS;
    if (controller.keyoncontrol(VK_RIGHT)) return -cVector::XAXIS;
    return controller.keyoncontrol(VK_LEFT) ? cVector::XAXIS : cVector();
}

Real ViewerListener::controlAxis(const cController& controller, int positivekey, int negativekey) {
    return controller.keyoncontrol(positivekey) - controller.keyoncontrol(negativekey);
}

Real ViewerListener::controlShiftAxis(const cController& controller, int positivekey,
                                      int negativekey) {
    return controller.keyoncontrolshift(positivekey) - controller.keyoncontrolshift(negativekey);
}

void ViewerListener::pushOutOfWalls(cCritterViewer& viewer) {
    const cBiota& biota = *viewer.pownerbiota();
    for (int index = 0; index < biota.GetSize(); ++index)
        if (biota[index]->isWall()) biota[index]->collide(&viewer);
}

void ViewerListener::moveWith(cCritterViewer& viewer, const cCritter& leader,
                              const cVector& position) {
    viewer.moveTo(position, !CritterAccess::jumped(leader));
}

} // namespace pop
