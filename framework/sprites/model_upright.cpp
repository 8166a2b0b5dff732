// Standing a model upright. A critter's top is its binormal, which starts along +z even in a world
// whose up is +y, and which rolls as the critter turns. So the model is turned within its critter.
#include "framework/base/internal/required.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/drawncritter.h"
#include "framework/core/listener.h"
#include "framework/sprites/model.h"

namespace pop {

namespace {

/// A tangent with less of a level part than this points straight up or down, and has no heading.
constexpr Real leastLevelPart = 0.02f;

bool isNearlyAlong(const cVector& vector, const cVector& unit) {
    return vector.direction() % unit > 0.999f;
}

/// A flat world is seen from above, but a box that has gravity there is seen from the side.
cVector upForModelOf(const cCritter& critter) {
    const Vertical vertical = verticalOf(critter);
    if (CritterAccess::box(critter) && vertical.gravity > 0) return vertical.up;
    return critter.upFrame().up();
}

/// What walks or falls keeps its nose level. What flies or swims may point it up or down.
bool keepsLevel(const cCritter& critter) {
    return CritterAccess::box(critter) ||
           (verticalOf(critter).gravity > 0 && critter.collidePriority() != cCollider::CP_BULLET);
}

} // namespace

SpriteModel::Stance SpriteModel::stanceFor(const cCritter& critter) const {
    if (_stance != Stance::undecided) return _stance;
    // A program that tips the sprite over by hand is already standing it up in its own way.
    if (!isNearlyAlong(_spriteattitude.column(2), cVector::ZAXIS)) return Stance::rolling;
    if (CritterAccess::box(critter)) return Stance::upright;
    if (critter.moveBox().isFlat() && critter.upFrame().up() == cVector::ZAXIS)
        return Stance::rolling;

    const cVector up = upForModelOf(critter);
    const bool hasTopUp = isNearlyAlong(critter.attitudeBinormal(), up);
    const bool falls = verticalOf(critter).gravity > 0;
    if (critter.attitudetomotionlock())
        return hasTopUp && !falls ? Stance::rolling : Stance::upright;
    const cVector axis = critter.localToGlobalDirection(critter.spin().spinaxis());
    const bool tumbles =
        critter.spin().spinangle() != 0 && !isNearlyAlong(axis, up) && !isNearlyAlong(-axis, up);
    const cListener* listener = CritterAccess::listener(critter);
    const bool isFlown = !falls && listener && typeid(*listener) != typeid(cListener);
    return hasTopUp || tumbles || isFlown ? Stance::rolling : Stance::upright;
}

// The stance is chosen once, so that the model never jumps from one to the other.
void SpriteModel::watchOwner(const cCritter& owner) {
    _stance = stanceFor(owner);
    if (_stance != Stance::upright) return;
    const cVector up = upForModelOf(owner);
    const cVector level = owner.attitudeTangent() - (owner.attitudeTangent() % up) * up;
    if (level.magnitude() > leastLevelPart) _heading = level.direction();
}

cMatrix SpriteModel::uprightTurn(const cCritter& critter, cMatrix attitude) const {
    attitude.orthonormalize();
    attitude.setLastColumn({});
    const cVector up = upForModelOf(critter);
    const cVector tangent = attitude.column(0);
    cVector left = up * tangent;
    if (left.magnitude() <= leastLevelPart) left = up * _heading;
    left = left.isPracticallyZero() ? up.defaultNormal().direction() : left.direction();
    const cVector nose =
        keepsLevel(critter) ? left * up : (tangent - (tangent % left) * left).direction();
    return attitude.inverse() * cMatrix(nose, left, nose * left, {});
}

void SpriteModel::draw(cGraphics* pgraphics, int drawflags) {
    required(pgraphics, "SpriteModel::draw").pushMatrix();
    // The members of a composite are left as they are, or it would come apart.
    const cCritter* pcritter = DrawnCritter::current();
    if (pcritter && CritterAccess::sprite(*pcritter) == this &&
        stanceFor(*pcritter) == Stance::upright)
        pgraphics->multMatrix(
            uprightTurn(*pcritter, pcritter->attitudeBetweenTicks(pgraphics->blend())));
    cSprite::draw(pgraphics, drawflags);
    pgraphics->popMatrix();
}

} // namespace pop
