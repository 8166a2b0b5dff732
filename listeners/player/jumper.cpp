#include "listeners/player/jumper.h"

#include "framework/forces/gravity.h"

#include <algorithm>

namespace pop {

namespace {

/// The total acceleration from the critter's cForceGravity forces, in units/s², or std::nullopt if
/// it has none.
std::optional<cVector> fallOf(cCritter& critter) {
    std::optional<cVector> sum;
    const OwnedArray<cForce>& forces = *critter.pforcearray();
    for (int index = 0; index < forces.GetSize(); ++index)
        if (const auto* pgravity = dynamic_cast<cForceGravity*>(forces[index]))
            sum = sum.value_or(cVector()) + pgravity->acceleration();
    return sum;
}

} // namespace

void Jumper::ensureGravity(cCritter& critter, const cVector& down) {
    if (!fallOf(critter)) critter.addForce(new cForceGravity(25, down));
}

bool Jumper::update(Real dt, cCritter& critter, Real height, bool pressed, bool held) {
    // A jump still counts if the key is pressed this many seconds too early or too late.
    constexpr Real grace = 0.12f;
    _mayJump.tick();
    _wantsJump.tick();
    if (critter.onGround()) _mayJump.start(grace);
    if (pressed) _wantsJump.start(grace);

    const cVector fall = fallOf(critter).value_or(cVector());
    if (fall.isPracticallyZero()) return false;
    const cVector up = -fall.direction();
    const Real rise = critter.velocity() % up;
    const cVector level = critter.velocity() - rise * up;
    if (_mayJump.running() && _wantsJump.running()) {
        // The second term makes up for the gravity that acts before the first move.
        const Real gravity = std::max(-(critter.acceleration() % up), 0.0f);
        const Real takeOff = std::sqrt(2 * gravity * std::max(height, 0.0f)) + gravity * dt / 2;
        critter.setVelocity(level + std::max(rise, takeOff) * up);
        _mayJump.stop();
        _wantsJump.stop();
        _rising = true;
        return true;
    }
    if (_rising && rise > 0 && !held) critter.setVelocity(level + rise / 2 * up);
    if (rise <= 0 || !held) _rising = false;
    return false;
}

void visitField(FieldVisitor& visitor, Jumper& jumper) {
    visitor.beginList(3, FieldVisitor::Shape::fixed);
    visitField(visitor, jumper._mayJump);
    visitField(visitor, jumper._wantsJump);
    visitField(visitor, jumper._rising);
    visitor.endList();
}

} // namespace pop
