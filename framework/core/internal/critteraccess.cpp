#include "framework/core/internal/critteraccess.h"

#include "framework/base/internal/hash.h"
#include "framework/base/internal/stock.h"
#include "framework/base/log.h"
#include "framework/core/internal/world.h"

#include <fmt/core.h>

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

void CritterAccess::beginTick(cCritter& critter) {
    critter._lastpose = {critter._position, critter.attitudeTangent(), critter.attitudeNormal()};
    critter._jumped = false;
}

void CritterAccess::noticeJump(cCritter& critter, Real dt) {
    if (!critter._lastpose) return;
    const Real beyondSpeed =
        critter.distanceTo(critter._lastpose->position) - 2 * dt * critter._maxspeed;
    if (beyondSpeed <= 0 || beyondSpeed <= 3 * critter.radius()) return;
    critter._lastpose->position = critter._position;
    critter._jumped = true;
}

void CritterAccess::repair(cCritter& critter, const char* callback) {
    const std::string name = className(critter);
    const std::string culprit = std::string_view(callback) == "listen"
                                    ? className(*critter.plistener()) + "::listen"
                                    : callback;
    if (isFirstWarning("NaN " + name + culprit)) {
        const std::string sentence =
            fmt::format("{} {} has a NaN or an infinity in its motion after {}, so it was "
                        "stopped. Look there for a division by zero.",
                        name, critter._id, culprit);
        warn(sentence);
        if (World* world = World::current(); world && !world->nan)
            world->nan = {critter._id, world->stamped(sentence)};
    }
    if (!critter._position.isFinite())
        critter._position = critter._lastpose && critter._lastpose->position.isFinite()
                                ? critter._lastpose->position
                                : critter._movebox.center();
    critter._oldposition = critter._position;
    critter._acceleration = critter._velocity = {};
    if (!critter.attitudeTangent().isFinite()) critter._attitude = {};
    critter.copyAttitudeMatrixToMotionMatrix();
}

void CritterAccess::addToHash(const cCritter& critter, Hash& hash) {
    const cCritter& c = critter;
    hash.add(c._id, c._position, c._velocity, c._acceleration, c._tangent, c._normal,
             c.attitudeTangent(), c.attitudeNormal(), c._spin.spinangle(), c._spin.spinaxis());
    hash.add(c.radius(), c._mass, c._maxspeed, c._bounciness, c._collidepriority, c._wrapflag,
             c._fixedflag, c._movebox.locorner(), c._movebox.hicorner());
    hash.add(c._age, c._lasthit_age, c._health, c._score, c._value, c._shieldflag,
             c._forcearray.GetSize(), c._ptarget ? c._ptarget->_id : 0);
}

std::optional<Real> CritterAccess::collideReach(cCritter& critter) {
    if (critter._collidereach) return critter._collidereach;
    // The type is checked each time, since it changes while a critter is being constructed.
    if (critter._stockcheckedfor != &typeid(critter)) {
        critter._stockcheckedfor = &typeid(critter);
        critter._stock = isStock(critter);
    }
    return critter._stock ? std::optional<Real>(0) : std::nullopt;
}

cVector CritterAccess::sweptTravel(const cCritter& critter) {
    const bool straight = critter._movedto && *critter._movedto == critter._position;
    return straight ? critter._position - critter._oldposition : cVector();
}

} // namespace pop
