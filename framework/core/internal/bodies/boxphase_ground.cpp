// How a box stands: it is carried by its ground, keeps to it, and comes to rest on it.
#include "framework/core/internal/bodies/boxphase.h"

#include "framework/core/internal/critteraccess.h"

namespace pop {

void BoxPhase::carry(cCritter& box) {
    Body& body = *CritterAccess::box(box);
    if (!body.ground) return;
    const cCritter& ground = *body.ground;
    const cMatrix& before = body.groundPose;
    cVector travel = ground.position() - before.lastColumn();
    // A wall turns with its attitude, and so takes what is on it round too.
    if (ground.isWall() && ground.attitudeTangent() != before.column(0))
        travel = ground.attitude() * (before.inverse() * box.position()) - box.position();
    // A ground that is moved by small jumps still carries. One that is teleported does not.
    if (CritterAccess::jumped(ground) && travel.magnitude() > 1) travel = {};
    body.carried = travel / _dt;
    slide(box, travel - body.lifted, Cause::shove);
}

cVector BoxPhase::velocityOf(const cCritter* ground) const {
    if (!ground) return {};
    if (isLoose(ground)) return ground->velocity() + CritterAccess::box(*ground)->carried;
    return (ground->position() - ground->oldposition()) / _dt;
}

// A box that was standing reaches down as far as a slope or a step may have fallen away, so that it
// follows those without hopping. One that was in the air must have landed by itself.
void BoxPhase::settle(cCritter& box, const cVector& travel) {
    constexpr Real steepestFall = 1.2f; // the tangent of 50 degrees
    Body& body = *CritterAccess::box(box);
    const Vertical vertical = verticalOf(box);
    const Real reach = body.grounded ? forgiveness * sizeAlong(box, vertical.up) +
                                           steepestFall * vertical.level(travel).magnitude()
                                     : slop;
    std::optional<Surroundings::Hit> hit;
    if (vertical.gravity > 0)
        hit = _obstacles.around(box).firstHit(shapeOf(box), -reach * vertical.up, vertical);
    if (hit && !vertical.isGround(hit->normal) && hit->touchTime * reach < slop)
        hit->normal = footingInCleft(box, hit->normal).value_or(hit->normal);
    const cVector groundVelocity = hit ? velocityOf(hit->owner) : cVector();
    const cVector relative = body.grounded ? box.velocity() : box.velocity() - groundVelocity;
    const bool rising = relative % vertical.up > 0 && box.velocity() % vertical.up > 0;
    if (!hit || !vertical.isGround(hit->normal) || rising) {
        if (body.grounded) CritterAccess::deflect(box, box.velocity() + body.carried);
        return body.leaveGround();
    }
    // Differences that are only rounding are left alone, so that a resting box is exactly still.
    const Real drop = hit->touchTime * reach;
    if (drop > slop / 4) shift(box, -drop * vertical.up);
    if (drop < -slop / 4) slide(box, -drop * vertical.up, Cause::shove);
    if (!body.grounded || body.ground != hit->owner) body.carried = groundVelocity;
    body.standOn(hit->owner, hit->normal);
    CritterAccess::deflect(box, vertical.level(relative));
}

/// A box that is caught between two steep faces cannot slide down either. It stands on the line
/// where they meet, if that is level enough, so that it can walk or jump out.
std::optional<cVector> BoxPhase::footingInCleft(cCritter& box, const cVector& slope) {
    const Vertical vertical = verticalOf(box);
    const cVector downhill = ((slope % vertical.up) * slope - vertical.up).direction();
    const auto other = _obstacles.around(box).firstHit(shapeOf(box), 8 * slop * downhill, vertical);
    if (!other || slope % vertical.up <= 0) return std::nullopt;
    if (vertical.isGround(other->normal)) return other->normal;
    cVector line = slope * other->normal;
    if (line.normalizeAndReturnMagnitude() < 1e-3f) return std::nullopt;
    const cVector normal = (vertical.up - (vertical.up % line) * line).direction();
    const bool opposed = vertical.level(slope) % vertical.level(other->normal) < 0;
    return opposed && vertical.isGround(normal) ? std::optional(normal) : std::nullopt;
}

// The friction is that of rubber: it slows a box as hard as gravity pulls it.
void BoxPhase::slowOnGround(cCritter& box) const {
    Body& body = *CritterAccess::box(box);
    if (std::exchange(body.driven, false) || !body.grounded || box.speed() == 0) return;
    const Real speed = std::max(box.speed() - verticalOf(box).gravity * _dt, 0.0f);
    CritterAccess::deflect(box, speed * box.velocity().direction());
}

} // namespace pop
