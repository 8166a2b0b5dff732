#include "framework/core/internal/critteraccess.h"

#include "framework/base/internal/classcheck.h"
#include "framework/base/internal/hash.h"
#include "framework/core/internal/collisions/builtinmethods.h"
#include "framework/core/internal/quickturns.h"
#include "framework/core/internal/world.h"

namespace pop {

void CritterAccess::attach(cCritter& critter, World& world) {
    critter._pownerbiota = &world.biota;
    critter._id = world.takeId();
}

void CritterAccess::fitInto(cCritter& critter, const World& world) {
    critter._movebox = critter._dragbox = world.border;
    if (critter.isWall()) return;
    critter._wrapflag = world.wrapflag;
    critter.cCritter::clamp(world.border);
}

void CritterAccess::examineClass(cCritter& critter) {
    critter._classified = &typeid(critter);
    critter._builtin = isBuiltIn(critter);
    const OwnMethods own = critter._builtin ? OwnMethods{} : ownMethodsOf(critter);
    critter._overridescollide = own.collide;
    critter._overridescollision = own.collide || own.collidesWithOrTouch ||
                                  (!critter._builtin && critter.overridesCollisionHelper());
    critter._overridestouch = own.onTouch;
    QuickTurns::examineClass(critter);
    checkClassOf(critter);
}

int CritterAccess::rules(const cCritter& critter) {
    return critter._pownerbiota ? World::of(*critter._pownerbiota->pgame()).rules
                                : CArchive::LATESTVERSION;
}

// Every replay holds these hashes, so nothing may be added that an older game would have had.
void CritterAccess::addToHash(const cCritter& critter, Hash& hash) {
    const cCritter& c = critter;
    hash.add(c._id, c._position, c._velocity, c._acceleration, c._tangent, c._normal,
             c.attitudeTangent(), c.attitudeNormal(), c._spin.spinangle(), c._spin.spinaxis());
    hash.add(c.radius(), c._mass, c._maxspeed, c._bounciness, c._collidepriority, c._wrapflag,
             c._fixedflag, c._movebox.locorner(), c._movebox.hicorner());
    hash.add(c._age, c._lasthit_age, c._health, c._score, c._value, c._shieldflag,
             c._forcearray.GetSize(), c._ptarget ? c._ptarget->_id : 0);
    if (!c._solid && World::current()->rules >= 3) hash.add(c._solid);
    if (c._isbox) hash.add(c._pbody->half, c._pbody->groundNormal, c._pbody->carried);
}

void CritterAccess::deflect(cCritter& box, const cVector& velocity) {
    box._velocity = velocity;
    box.followVelocity();
    expectSpeed(box);
}

void CritterAccess::checkEdgesOfBox(cCritter& box) {
    if (box._wrapflag == cCritter::WRAP) {
        box._outcode = box.wrapPosition();
        return;
    }
    const Bounds reach = Bounds::around(box._position, box._pbody->half).widened(slop);
    box._outcode = (box._movebox.outcode(reach.lo) | box._movebox.outcode(reach.hi)) &
                   (box._movebox.isFlat() ? BOX_ALL : BOX_ALL | BOX_Z);
}

void CritterAccess::endSweptMove(cCritter& box) {
    if (box._movedto) box._movedto = box._position;
    box.reportMove();
}

void CritterAccess::standOn(cCritter& ball, cCritter& ground, const cVector& normal) {
    ball._ballstands = true;
    ball.body().standOn(&ground, normal);
}

cVector CritterAccess::sweptTravel(const cCritter& critter) {
    const bool straight = critter._movedto && *critter._movedto == critter._position;
    return straight ? critter._position - critter._oldposition : cVector();
}

} // namespace pop
