// Another right answer: it measures each wrestler from the middle, and slides the view with moveTo.
#include "ringside.h"

void cListenerRingside::install(cCritter* pcritter) {
    // The viewer is placed by hand in each tick, so it must not drift or turn by itself.
    pcritter->setAttitudeToMotionLock(FALSE);
    pcritter->setVelocity(cVector(0, 0));
}

void cListenerRingside::listen(Real dt, cCritter* pcritter) {
    cCritterViewer* pviewer = asViewer(pcritter);
    if (!pviewer) return;
    const Shot shot = chooseShot(pviewer);

    // Each tick covers the same share of what is left. The viewer keeps its own z.
    const Real share = EASERATE * dt;
    cVector gap = shot.centre - pviewer->position();
    gap.setZ(0);
    pviewer->moveTo(pviewer->position() + share * gap);
    _height += share * (shot.height - _height);
}

cListenerRingside::Shot cListenerRingside::chooseShot(cCritterViewer* pviewer) {
    cGame* pgame = pviewer->pgame();
    const auto wrestlers = pgame->pbiota()->all<cCritterWrestler>();
    if (wrestlers.empty() || pgame->pcontroller()->keyon(VK_V)) return {cVector(0, 0), MAXHEIGHT};

    cVector sum(0, 0);
    for (const cCritter* pwrestler : wrestlers) sum += pwrestler->position();
    const cVector centre = sum / static_cast<Real>(wrestlers.size());

    // Start as close as is allowed, and pull back for any wrestler who needs more room.
    Real height = MINHEIGHT;
    for (const cCritter* pwrestler : wrestlers) {
        const cVector offset = pwrestler->position() - centre;
        height = std::max(height, 2 * (std::abs(offset.y()) + MARGIN));
        height = std::max(height, 2 * (std::abs(offset.x()) + MARGIN) / pviewer->aspect());
    }
    return {centre, std::min(height, MAXHEIGHT)};
}
