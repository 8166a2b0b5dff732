#include "framework/core/internal/critterchecks.h"

#include "framework/base/internal/activity.h"
#include "framework/base/internal/classcheck.h"
#include "framework/base/internal/likelymistake.h"
#include "framework/base/internal/overrides.h"
#include "framework/base/internal/pool.h"
#include "framework/base/internal/registry.h"
#include "framework/base/log.h"
#include "framework/core/internal/world.h"

#include <fmt/format.h>

void cCritter::checkChange(const char* method) const {
    if (checkedSelf()._slot >= 0 && pop::activity.isDrawing()) [[unlikely]]
        pop::CritterChecks::warnOfChangeWhileDrawing(
            fmt::format("calls {} on {} {}", method, pop::className(*this), _id));
}

namespace pop {

namespace {

template <class Class, class Method>
bool overrides(const Class& object, const Class& plain, Method Class::*method) {
    return implementationOf(object, method) != implementationOf(plain, method);
}

void warnOfIdleClass(const CObject& object, const char* method, const char* declaration) {
    const std::string name = className(object);
    warnOfLikelyMistake(name + "::" + method,
                        fmt::format("{} does not override {}, so it does nothing. Declare it as "
                                    "`{} override`.",
                                    name, method, declaration));
}

} // namespace

void CritterChecks::repairIfNotFinite(cCritter& critter, const char* callback) {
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
void CritterChecks::warnOfSkippedBase(cCritter& critter) {
    const auto complain = [&](const char* method, const char* result) {
        const std::string name = className(critter);
        warnOfLikelyMistake(
            name + "::" + method,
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

void CritterChecks::checkRadius(cCritter& critter) {
    if (critter._radiuslost)
        warnOfLikelyMistake(className(critter) + "::setRadius",
                            className(critter) +
                                " was given a radius and then a sprite, whose own radius has "
                                "replaced it. Call setRadius after setSprite.");
    critter._radiusisnew = critter._radiuslost = false;
}

void CritterChecks::warnIfPlayerOutranks(const cCritter& caller, const cCritter& argument) {
    if (&caller != caller.pplayer()) return;
    const std::string name = className(argument);
    warnOfLikelyMistake(
        name + "::collide",
        fmt::format("{0} touched the player, but {0}::collide was not called, since "
                    "its priority is too low. Override onTouch instead, or call "
                    "setCollidePriority(cCollider::CP_PLAYER + 1).",
                    name));
}

void CritterChecks::checkListener(const cListener& listener) {
    checkClassOf(listener);
    const cListener plain;
    if (typeid(listener) != typeid(cListener) && !overrides(listener, plain, &cListener::listen) &&
        !overrides(listener, plain, &cListener::install) &&
        !overrides(listener, plain, &cListener::keyHints))
        warnOfIdleClass(listener, "listen", "void listen(Real dt, cCritter* pcritter)");
}

void CritterChecks::checkForce(const cForce& force) {
    checkClassOf(force);
    struct Plain : cForce {};
    if (!overrides<cForce>(force, Plain(), &cForce::force) && !isBuiltIn(force))
        warnOfIdleClass(force, "force", "cVector force(cCritter* pcritter)");
}

void CritterChecks::checkStrays(World& world) {
    for (const Ref<cCritter>& critter : world.strays) {
        if (!critter || critter->isOwned()) continue;
        if (!pool::isBlock(dynamic_cast<const void*>(critter.get()))) continue;
        const std::string name = className(*critter);
        warnOfLikelyMistake("new " + name,
                            fmt::format("A new {0} never joined the game, so it "
                                        "will not appear. Pass the game on to cCritter's "
                                        "constructor, or write add(new {0}).",
                                        name));
    }
    world.strays.clear();
}

void CritterChecks::warnOfChangeWhileDrawing(const std::string& what) {
    const std::string callback = activity.callbackName();
    warnOfLikelyMistake(callback,
                        fmt::format("{} {} while drawing, which tests and replays never do. Move "
                                    "that to an update, or to the game's adjustGameParameters.",
                                    callback, what));
}

} // namespace pop
