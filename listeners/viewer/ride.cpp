#include "listeners/viewer/ride.h"

#include "framework/base/statics.h"
#include "framework/game/game.h"

#include <algorithm>

IMPLEMENT_SERIAL(cListenerViewerRide, cListener, 0)
POP_STATICS(cListenerViewerRide, OFFSETDIR, PLAYERLOOKAHEAD)

void cListenerViewerRide::install(cCritter* pcritter) {
    cCritterViewer* pviewer = installWithPerspective(pcritter);
    if (!pviewer) return;
    pviewer->setAttitudeToMotionLock(FALSE);
    pviewer->resetZoom();
    pviewer->zoom(1.3f);
    setOffset(pviewer->psubject()->radius() * OFFSETDIR);
}

void cListenerViewerRide::listen(Real dt, cCritter* pcritter) {
    cCritterViewer* pviewer = asViewer(pcritter);
    if (!pviewer) return;
    const cController& controller = *pviewer->pgame()->pcontroller();

    constexpr Real slideSpeed = 3;
    const cVector slide(0, controlAxis(controller, VK_RIGHT, VK_LEFT),
                        controlAxis(controller, VK_UP, VK_DOWN));
    // The keys can move the viewer farther if the game has chosen a large offset.
    const Real limit = std::max(15 * pviewer->radius(), 1.5f * _chosenoffset.magnitude());
    for (const int axis : {1, 2})
        if (slide[axis] != 0)
            _offset[axis] = std::clamp(_offset[axis] + dt * slideSpeed * slide[axis],
                                       -std::abs(limit), std::abs(limit));
    zoomByKeys(*pviewer, controller);
}

bool cListenerViewerRide::placeViewer(cCritterViewer& viewer) {
    if (!viewer.pgame()) return false;
    const cCritter& player = *viewer.psubject();
    cVector seat = player.localToGlobalPosition(_offset);
    if (_confined) {
        // In a 2D world, the player's box is too thin to hold a viewer above it, so this copy is
        // enlarged.
        constexpr Real flat = 0.5f;
        cRealBox room = player.moveBox();
        if (room.ysize() < flat) room.setYRange(0, _offset.z());
        if (room.zsize() < flat) room.setZRange(0, _offset.z());
        room.clamp(seat);
    }
    moveWith(viewer, player, seat);
    pushOutOfWalls(viewer);
    viewer.setAttitude(player.attitude());
    viewer.lookAt(player.position() + PLAYERLOOKAHEAD * player.radius() * player.attitudeTangent());
    return true;
}

pop::KeyHints cListenerViewerRide::keyHints(cCritter* /*pcritter*/) const {
    return {{pop::arrowKeys(), "move the seat", {VK_CONTROL}}, zoomHint()};
}
