// Moving one box: along what it hits, round corners, and pushing other boxes ahead of it.
#include "framework/core/internal/bodies/boxphase.h"

#include "framework/core/internal/critteraccess.h"

namespace pop {

namespace {

/// What is left of a motion, once a surface that is not ground has stopped the rest.
cVector alongSurface(cVector motion, const cVector& normal, const Vertical& vertical) {
    const auto stopToward = [&](const cVector& away) {
        motion -= std::min(motion % away, 0.0f) * away;
    };
    // A slope that is too steep to stand on cannot be climbed by running at it.
    if (vertical.gravity > 0 && normal % vertical.up > 0)
        stopToward(vertical.level(normal).direction());
    stopToward(normal);
    return motion;
}

/// The same for ground. The motion keeps its level part, so a box runs as fast up a slope as on
/// the flat, and gravity cannot slide it down.
cVector alongGround(const cVector& motion, const cVector& normal, const Vertical& vertical) {
    const cVector level = vertical.level(motion);
    return level - (level % normal) / (vertical.up % normal) * vertical.up;
}

/// What is left of a motion that two surfaces both stop: the part along the line where they meet.
cVector alongCrease(const cVector& motion, const cVector& first, const cVector& second) {
    cVector line = first * second;
    return line.normalizeAndReturnMagnitude() < 1e-3f ? cVector() : (motion % line) * line;
}

} // namespace

Real BoxPhase::sizeAlong(const cCritter& box, const cVector& direction) {
    const cVector& half = CritterAccess::box(box)->half;
    return 2 * (std::abs(direction.x()) * half.x() + std::abs(direction.y()) * half.y() +
                std::abs(direction.z()) * half.z());
}

void BoxPhase::shift(cCritter& box, const cVector& travel) {
    CritterAccess::place(box, box.position() + travel);
    _obstacles.noteMove(box);
}

void BoxPhase::slide(cCritter& box, cVector travel, Cause cause) {
    constexpr int mostHits = 8;
    const Vertical vertical = verticalOf(box);
    std::array<const cCritter*, mostHits> gaveWay{};
    cVector lastNormal;
    // In 3D, sliding along one surface may lead straight back into the last, again and again.
    const auto keepOutOfLast = [&](const cVector& motion, const cVector& normal) {
        const bool leadsBack = !box.moveBox().isFlat() && motion % lastNormal < -SMALL_REAL &&
                               normal % lastNormal < 0.999f &&
                               !(vertical.isGround(normal) && vertical.isGround(lastNormal));
        return leadsBack ? alongCrease(motion, normal, lastNormal) : motion;
    };
    for (int hits = 0; hits < mostHits && travel.magnitude() > SMALL_REAL; ++hits) {
        const auto hit = _obstacles.around(box).firstHit(shapeOf(box), travel, vertical);
        if (!hit) return shift(box, travel);
        const cVector done = std::max(hit->touchTime, 0.0f) * travel;
        shift(box, done);
        travel -= done;
        if (done.magnitude() > slop) lastNormal = {};
        if (vertical.isGround(hit->normal)) {
            travel = keepOutOfLast(alongGround(travel, hit->normal, vertical), hit->normal);
            lastNormal = hit->normal;
            continue;
        }
        const bool pushedAlready =
            hit->owner && std::find(gaveWay.begin(), gaveWay.end(), hit->owner) != gaveWay.end();
        if (!pushedAlready && isLoose(hit->owner) &&
            push(box, *hit->owner, (travel % hit->normal) * hit->normal, cause)) {
            gaveWay[hits] = hit->owner;
            continue;
        }
        if (cause == Cause::velocity && !pushedAlready && slipPast(box, travel, hit->normal))
            return;
        travel = keepOutOfLast(alongSurface(travel, hit->normal, vertical), hit->normal);
        lastNormal = hit->normal;
        // A box that is being driven keeps up its push on one that gives way.
        const bool driven = CritterAccess::box(box)->driven;
        if (cause != Cause::velocity || (pushedAlready && driven)) continue;
        // Nor can it brake its fall by pressing on a steep slope.
        const bool pressing = driven && vertical.gravity > 0 && hit->normal % vertical.up > 0;
        const cVector blocked = pressing ? vertical.level(hit->normal).direction() : hit->normal;
        CritterAccess::deflect(box, alongSurface(box.velocity(), blocked, vertical));
    }
    // It is wedged between surfaces.
    if (cause == Cause::velocity && travel.magnitude() > SMALL_REAL)
        CritterAccess::deflect(box, {});
}

/// Returns whether the box gave way.
bool BoxPhase::push(cCritter& pusher, cCritter& box, const cVector& travel, Cause cause) {
    Body& body = *CritterAccess::box(box);
    if (body.pushing || --_pushesLeft < 0) return false;
    const bool forced = cause == Cause::force;
    const cVector wanted = (forced ? 1 : pusher.mass() / (pusher.mass() + box.mass())) * travel;
    const cVector start = box.position();
    Body* pusherBody = CritterAccess::box(pusher);
    if (pusherBody) pusherBody->pushing = true;
    slide(box, wanted, forced ? Cause::force : Cause::shove);
    if (pusherBody) pusherBody->pushing = false;
    const cVector moved = box.position() - start;
    if (body.ground == &pusher) body.lifted += moved;
    return moved % wanted > 0.01f * wanted.magnitudeSquared();
}

// A box that only just clips a corner goes round it: up a step, past a ledge that its head has
// met, or into a doorway.
bool BoxPhase::slipPast(cCritter& box, const cVector& travel, const cVector& normal) {
    const Vertical vertical = verticalOf(box);
    const bool stepping = vertical.gravity > 0 && normal % vertical.up > -Vertical::steepest;
    for (int index = 0; index < (box.moveBox().isFlat() ? 4 : 6); ++index) {
        cVector side;
        side[index / 2] = index % 2 == 0 ? 1 : -1;
        if (side % normal < -0.05f || (!stepping && side % normal > 0.05f)) continue;
        if (stepping ? !vertical.facesUp(side) : travel % side < -SMALL_REAL) continue;
        const cVector ahead = travel - (travel % side) * side;
        if (ahead.magnitude() <= SMALL_REAL) continue;
        std::optional<cVector> way = detour(box, side, ahead);
        if (!way) continue;
        // Seen from above, it sidesteps at its own pace.
        if (vertical.gravity == 0 && *way % side > travel.magnitude())
            way = travel.magnitude() * side;
        shift(box, *way);
        return true;
    }
    return false;
}

/// Where going aside, ahead and back again takes the box, if that gets it past the corner.
std::optional<cVector> BoxPhase::detour(cCritter& box, const cVector& aside,
                                        const cVector& travel) {
    constexpr Real leastProgress = 3 * slop;
    const Vertical vertical = verticalOf(box);
    const BodyShape start = shapeOf(box);
    cVector way;
    const auto go = [&](const cVector& leg) {
        const auto hit = _obstacles.around(box).firstHit(start.movedBy(way), leg, vertical);
        way += (hit ? std::max(hit->touchTime, 0.0f) : 1) * leg;
        return hit;
    };
    go(forgiveness * sizeAlong(box, aside) * aside);
    const cVector out = way;
    go(std::max(travel.magnitude(), 2 * leastProgress) * travel.direction());
    if (way.distanceTo(out) < leastProgress) return std::nullopt;
    const auto landing = go(-out);
    if (landing && landing->normal % aside < Vertical::steepest) return std::nullopt;
    return way;
}

} // namespace pop
