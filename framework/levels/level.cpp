#include "framework/levels/level.h"

#include "framework/base/internal/required.h"
#include "framework/core/internal/bodies/contacts.h"
#include "framework/core/internal/collisions/builtinmethods.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/world.h"

IMPLEMENT_SERIAL(pop::Level, cCritter, 0)

namespace pop {

Level::Level(cGame* pownergame) : cCritter(pownergame) {
    [[maybe_unused]] static const bool noted = noteBuiltInMethods(*this);
    CritterAccess::makeWall(*this);
    _attitudetomotionlock = FALSE;
    _position = _oldposition = {};
}

void Level::replaceBorder(const cVector& locorner, const cVector& hicorner) {
    World& world = World::of(*pgame());
    const cRealBox old = world.border;
    world.border.set(locorner, hicorner);
    world.wrapflag = CLAMP;
    // The level takes the place of the border's floor, grid and rim.
    cColorStyle& style = *world.border.pcolorstyle();
    style.setFilled(FALSE);
    style.setEdged(FALSE);
    style.setAlpha(1);

    const auto refit = [&](cCritter& critter) {
        if (critter.dragBox() == old) critter.setDragBox(world.border);
        if (critter.moveBox() != old) return;
        if (!critter.isWall()) critter.setWrapflag(CLAMP);
        critter.setMoveBox(world.border);
    };
    refit(*pplayer()); // it is not among the others if it is offscreen
    for (cCritter* pcritter : *pownerbiota()) refit(*pcritter);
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
