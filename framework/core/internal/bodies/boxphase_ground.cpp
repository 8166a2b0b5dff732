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

// The friction is that of rubber: it slows a box as hard as gravity pulls it.
void BoxPhase::slowOnGround(cCritter& box) const {
    Body& body = *CritterAccess::box(box);
    if (std::exchange(body.driven, false) || !body.grounded || box.speed() == 0) return;
    const Real speed = std::max(box.speed() - verticalOf(box).gravity * _dt, 0.0f);
    CritterAccess::deflect(box, speed * box.velocity().direction());
}

} // namespace pop
