#include "listeners/viewer/follow.h"

#include "framework/base/error.h"
#include "framework/game/game.h"

#include <algorithm>
#include <glm/common.hpp>

IMPLEMENT_SERIAL(pop::ListenerViewerFollow, cListener, 0)

namespace pop {

namespace {

/// The fraction of the way to its goal that the view goes in each tick.
constexpr Real easing = 0.15f;

/// Clamps `value` to within `room` of `middle`. If there is no room, it returns `middle`.
Real keptNear(Real value, Real middle, Real room) {
    return room > 0 ? std::clamp(value, middle - room, middle + room) : middle;
}

} // namespace

ListenerViewerFollow::ListenerViewerFollow(const FollowSettings& settings)
    : _height(settings.height), _deadzone(settings.deadZone), _shownheight(settings.height) {
    if (!(_height > 0 && std::isfinite(_height) && _deadzone >= 0 && _deadzone <= 1))
        fail("ListenerViewerFollow needs a height above 0, and a deadZone from 0 to 1.");
}

void ListenerViewerFollow::alsoFollow(cCritter* pcritter) {
    std::erase_if(_others, [&](const Ref<cCritter>& other) { return !other || other == pcritter; });
    if (pcritter) _others.emplace_back(pcritter);
}

void ListenerViewerFollow::install(cCritter* pcritter) {
    cCritterViewer* pviewer = asViewer(pcritter);
    if (!pviewer) return;
    pviewer->setAttitudeToMotionLock(FALSE); // it slides sideways, and keeps looking down
    pviewer->setPerspective(FALSE);
    pviewer->setViewpoint();
    _placed = false;
}

cRealBox ListenerViewerFollow::boxRoundSubjects(const cCritterViewer& viewer) const {
    glm::vec3 lo = viewer.psubject()->position();
    glm::vec3 hi = lo;
    const auto include = [&](const cCritter& critter) {
        lo = glm::min(lo, glm::vec3(critter.position()));
        hi = glm::max(hi, glm::vec3(critter.position()));
    };
    for (const Ref<cCritter>& other : _others)
        if (other) include(*other);
    if (viewer.pgame()->viewCount() == 1)
        for (const cCritter* pcritter : *viewer.pownerbiota())
            if (pcritter->pcontrols()) include(*pcritter);
    return {lo, hi};
}

bool ListenerViewerFollow::placeViewer(cCritterViewer& viewer) {
    if (!viewer.pgame()) return false;
    const cRealBox& border = viewer.pgame()->border();
    const cRealBox subjects = boxRoundSubjects(viewer);
    constexpr Real usable = 0.7f; // the fraction of the view that the subjects are kept inside

    // The view jumps straight to a subject that is off the screen, as after a teleport. Otherwise
    // it moves smoothly.
    const cVector offset = subjects.center() - viewer.position();
    const bool cut = !std::exchange(_placed, true) ||
                     std::abs(offset.x()) > viewer.orthoViewRect().xradius() ||
                     std::abs(offset.y()) > viewer.orthoViewRect().yradius();
    const Real spread = std::max(subjects.ysize(), subjects.xsize() / viewer.aspect());
    _shownheight += (cut ? 1 : easing) * (std::max(_height, spread / usable) - _shownheight);

    const cVector half = viewer.orthoViewRect().size() / 2;
    cVector place = viewer.position();
    for (int axis = 0; axis < 2; ++axis) {
        const Real middle = subjects.center()[axis];
        const Real goal = keptNear(place[axis], middle, _deadzone * half[axis]);
        place[axis] = cut ? middle : place[axis] + easing * (goal - place[axis]);
        const Real slack = std::max(usable, _deadzone) * half[axis] - subjects.size()[axis] / 2;
        place[axis] = keptNear(place[axis], middle, slack);
        place[axis] =
            keptNear(place[axis], border.center()[axis], border.size()[axis] / 2 - half[axis]);
    }
    viewer.setMoveBox(border.outerBox(1 + std::abs(place.z()))); // a new level has a new border
    viewer.moveTo(place, !cut);
    return true;
}

} // namespace pop
