#include "framework/levels/level.h"

#include "framework/base/internal/required.h"
#include "framework/core/internal/bodies/contacts.h"
#include "framework/core/internal/collisions/builtinmethods.h"
#include "framework/core/internal/critteraccess.h"

IMPLEMENT_SERIAL(pop::Level, cCritter, 0)

namespace pop {

Level::Level(cGame* pownergame) : cCritter(pownergame) {
    [[maybe_unused]] static const bool noted = noteBuiltInMethods(*this);
    CritterAccess::makeWall(*this);
    _attitudetomotionlock = FALSE;
    _position = _oldposition = {};
}

BOOL Level::collide(cCritter* pother) {
    return collideWithSolids(required(pother, "Level::collide"), *this);
}

int Level::collidesWith(cCritter* pother) {
    return pother && pother->isWall() ? cCollider::DONTCOLLIDE : cCritter::collidesWith(pother);
}

BOOL Level::touch(cCritter* pother) {
    const cCritter& other = required(pother, "Level::touch");
    return !other.isWall() && isInContact(other, *this);
}

BOOL Level::touch(const cVector& point) {
    return isInside(point, *this);
}

Real Level::distanceFromSurface(const cCritter& other) const {
    return SolidsOf::critter(*this).gap(shapeOf(other), true) + other.radius();
}

std::optional<Real> Level::firstContact(const cVector& offset, const cVector& travel,
                                        Real ballradius) const {
    return firstTouch(_position + offset, travel, ballradius, *this);
}

} // namespace pop
