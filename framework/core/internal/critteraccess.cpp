#include "framework/core/internal/critteraccess.h"

#include "framework/base/internal/hash.h"

#include "framework/base/log.h"
#include "framework/core/internal/world.h"

#include <fmt/format.h>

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

void CritterAccess::repairIfNotFinite(cCritter& critter, const char* callback) {
    const cVector sum =
        critter._position + critter._velocity + critter._acceleration + critter.attitudeTangent();
    if (std::isfinite(sum.x() + sum.y() + sum.z())) return;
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

// An override may mean to skip its base, so only a skip that leaves something unused is reported.
void CritterAccess::warnOfSkippedBase(cCritter& critter) {
    const auto complain = [&](const char* method, const char* result) {
        const std::string name = className(critter);
        warnOnce(
            method + name,
            fmt::format(
                "{0}::{1} never reaches cCritter::{1}, so {2}. Call its base class's {1} from it.",
                name, method, result));
    };
    const cListener& listener = *critter.plistener();
    if (!critter._listened && typeid(listener) != typeid(cListener))
        complain("feellistener", "its listener is never heard");
    if (!critter._updated && (critter._forcearray.GetSize() > 0 || critter._usefixedlifetime ||
                              !critter._acceleration.isZero()))
        complain("update",
                 "its forces and its lifetime do nothing, and its acceleration is never cleared");
    if (!critter._animated && critter._attitudetomotionlock &&
        critter._tangent != critter.attitudeTangent())
        complain("animate", "it never turns");
    critter._listened = critter._updated = critter._animated = true;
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

cVector CritterAccess::sweptTravel(const cCritter& critter) {
    const bool straight = critter._movedto && *critter._movedto == critter._position;
    return straight ? critter._position - critter._oldposition : cVector();
}

} // namespace pop
