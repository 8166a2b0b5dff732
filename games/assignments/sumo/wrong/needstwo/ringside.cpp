// A wrong answer: it goes to the overview as soon as either wrestler falls.
#include "ringside.h"

namespace {

/// What a view shows: the point at its centre, and how many units it is from bottom to top.
struct RingsideShot {
    cVector center;
    Real height;
};

/// The closest shot that has the margin round both places. They may be the same place.
RingsideShot ringsideShotOf(const cVector& first, const cVector& second, Real aspect) {
    const Real width = std::abs(first.x() - second.x()) + 2 * cListenerRingside::MARGIN;
    const Real height = std::abs(first.y() - second.y()) + 2 * cListenerRingside::MARGIN;
    return {(first + second) / 2,
            std::clamp(std::max(height, width / aspect), cListenerRingside::MINHEIGHT,
                       cListenerRingside::MAXHEIGHT)};
}

} // namespace

void cListenerRingside::install(cCritter* pcritter) {
    pcritter->setAttitudeToMotionLock(FALSE);
    pcritter->setMaxspeed(1000);
}

void cListenerRingside::listen(Real dt, cCritter* pcritter) {
    cCritterViewer* pviewer = asViewer(pcritter);
    if (!pviewer) return;
    const cGame* pgame = pviewer->pgame();

    std::vector<cVector> places;
    for (const cCritterWrestler* pwrestler : pgame->pbiota()->all<cCritterWrestler>())
        places.push_back(pwrestler->position());

    RingsideShot wanted = {cVector(0, 0), MAXHEIGHT};
    if (places.size() == 2 && !pgame->pcontroller()->keyon(VK_V))
        wanted = ringsideShotOf(places.front(), places.back(), pviewer->aspect());

    const Real rate = 5; // A gap of 1 unit closes at this many units/s.
    cVector gap = wanted.center - pviewer->position();
    gap.setZ(0);
    pviewer->setVelocity(rate * gap);
    _height += rate * dt * (wanted.height - _height);
}
