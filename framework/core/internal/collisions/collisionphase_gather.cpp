// Choosing a tick's candidates for collision. It is done once, before any collide is called.
#include "framework/base/log.h"
#include "framework/core/internal/collisions/collisionphase.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/critterlist/prefetchedloop.h"
#include "framework/core/internal/quickturns.h"

#include <algorithm>
#include <fmt/format.h>
#include <glm/common.hpp>
#include <limits>
#include <map>

namespace pop {

// The ball holds the critter's whole path in this tick, and a little more to allow for rounding.
[[gnu::always_inline]] inline void CollisionPhase::addBalls(const cCritter& critter, int body,
                                                            Real margin) {
    const Real size = std::max(QuickTurns::boundingRadius(critter), 0.0f);
    const Lanes place = lanesOf(critter.position());
    const Lanes halfPath = (place - lanesOf(critter.oldposition())) / 2;
    const Lanes middle = place - halfPath;
    const Real radius = 1.001f * (size + std::sqrt(sumOfSquares(halfPath)) + margin) +
                        1e-6f * (std::abs(middle[0]) + std::abs(middle[1]) + std::abs(middle[2]));
    const cVector center(middle[0], middle[1], middle[2]);
    if (!std::isfinite(radius) && (std::isnan(radius) || !center.isFinite())) [[unlikely]]
        return;
    BroadPhase::Ball& ball = _balls.emplace_back();
    storeLanes(ball.center, middle);
    ball.radius = radius;
    ball.owner = body;
    if (critter.wrapflag() != cCritter::WRAP) return;

    const cRealBox& box = critter.moveBox();
    const cVector room = box.size() / 2 - glm::abs(glm::vec3(center - box.center()));
    if (std::min(room.x(), room.y()) <= 2 * radius || (!box.isFlat() && room.z() <= 2 * radius))
        addGhosts(box);
}

// One ball round a long wall would hold most of the world, so it gets a row of small ones. They are
// wide enough to hold what a bounce off another wall may push into this one.
bool CollisionPhase::addBallsAlongWall(const cCritter& wall, int body, Real margin) {
    constexpr Real fewestPieces = 4;
    constexpr Real mostPieces = 1000;
    cVector half = CritterAccess::halfSizeOfSlab(wall);
    const int axis = half.x() >= std::max(half.y(), half.z()) ? 0 : half.y() >= half.z() ? 1 : 2;
    const Real halfLength = std::exchange(half[axis], 0.0f);
    const Real pieces = std::floor(std::min(halfLength / (4 * half.magnitude()), mostPieces));
    const cVector step = 2 * halfLength / pieces * wall.attitude().column(axis);
    if (!(pieces >= fewestPieces) || !(step + wall.position()).isFinite()) return false;

    const Real path = wall.position().distanceTo(wall.oldposition());
    const Real radius = 0.8f * step.magnitude() + path + margin;
    if (!std::isfinite(radius)) return false;
    for (int piece = 0; piece < static_cast<int>(pieces); ++piece)
        _balls.push_back({wall.position() + (piece - (pieces - 1) / 2) * step, radius, body});
    return true;
}

/// Repeats the last ball beyond each edge that is opposite one that it crosses.
void CollisionPhase::addGhosts(const cRealBox& box) {
    const std::size_t first = _balls.size() - 1;
    const BroadPhase::Ball ball = _balls.back();
    for (int axis = 0; axis < (box.isFlat() ? 2 : 3); ++axis) {
        const std::size_t end = _balls.size();
        for (const Real side : {-1.0f, 1.0f}) {
            if (side * (ball.center[axis] - box.center()[axis]) + ball.radius <
                box.size()[axis] / 2)
                continue;
            for (std::size_t each = first; each < end; ++each) {
                BroadPhase::Ball ghost = _balls[each];
                ghost.center[axis] -= side * box.size()[axis];
                _balls.push_back(ghost);
            }
        }
    }
}

void CollisionPhase::gatherBodies(int rules) {
    _bodies.clear();
    _balls.clear();
    _unlimited.clear();
    _anyWall = _anyFeelsTouch = false;
    forEachPrefetched<Reads::body>(
        _critters, _critters.oldestFirst(), [&](cCritter& critter, int slot) {
            CritterAccess::classify(critter);
            CritterAccess::forgetBallsGround(critter);
            const bool meetsAll = CritterAccess::meetsAll(critter, rules);
            const bool feelsTouch = CritterAccess::feelsTouch(critter);
            const Real reach = CritterAccess::collideReach(critter);
            const bool wallPriority = critter.collidePriority() == cCollider::CP_WALL;
            const int index = static_cast<int>(_bodies.size());
            _bodies.emplace_back() = {slot,
                                      meetsAll ? std::numeric_limits<Real>::infinity() : reach,
                                      meetsAll,
                                      feelsTouch,
                                      CritterAccess::isSwept(critter),
                                      wallPriority,
                                      false};
            if (wallPriority) _anyWall = true;
            if (feelsTouch) _anyFeelsTouch = true;
            if (meetsAll) _unlimited.push_back(index);
            if (critter.isWall() && rules >= 4 && addBallsAlongWall(critter, index, reach)) return;
            addBalls(critter, index, reach);
        });
}

void CollisionPhase::gatherCandidates() {
    constexpr std::size_t lead = 6;
    const std::vector<BroadPhase::Pair>& pairs = _broadPhase.overlaps(_balls);
    if (_broadPhase.overflowed())
        failCrowded(_critters, "too many of them are on top of each other");
    _candidates.clear();
    _candidates.reserve(pairs.capacity());
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        if (index + lead < pairs.size())
            for (const int body : pairs[index + lead])
                Prefetch::fields<Reads::motion>(*critterOf(body));
        if (index + lead / 2 < pairs.size())
            for (const int body : pairs[index + lead / 2])
                Prefetch::parts<Reads::body>(*critterOf(body));
        const auto [newer, older] = pairs[index];
        const cCritter& a = *critterOf(newer);
        const cCritter& b = *critterOf(older);
        const bool hasFaces =
            a.isWall() || b.isWall() || CritterAccess::box(a) || CritterAccess::box(b);
        _candidates.push_back(
            {newer, older,
             hasFaces ? 0 : a.wrappedOffsetTo(&b).magnitude() - (a.radius() + b.radius())});
    }
}

void CollisionPhase::hintIfCostly() {
    constexpr std::size_t costlyOffers = 250'000; // a few milliseconds a tick
    const std::size_t offers = _unlimited.size() * _bodies.size();
    _growth.note(_critters, offers > 10 * costlyOffers || _candidates.size() > costlyOffers);
    if (offers < costlyOffers) return;
    if (offers > limits::distantOffers)
        failCrowded(_critters,
                    "is too big to offer each of them every other, without setCollideReach");
    if (_growth.isRunningAway() || !isFirstWarning("collide reach")) return;
    std::map<std::string, int> countByClass;
    for (const int index : _unlimited) ++countByClass[className(*critterOf(index))];
    const auto most =
        std::max_element(countByClass.begin(), countByClass.end(),
                         [](const auto& a, const auto& b) { return a.second < b.second; });
    warn(fmt::format("{1} critters of class {0} are each offered every other critter in every "
                     "tick, which is slow. If {0}::collide acts only on what it touches, call "
                     "setCollideReach(0) in its constructor, or override onTouch instead.",
                     most->first, most->second));
}

} // namespace pop
