// The warnings for what beginners get wrong with critters and their parts.
#pragma once

#include "framework/core/critter.h"

namespace pop {

class World;

class CritterChecks {
public:
    /// Warns of a NaN or an infinity that the callback has left, and stops it from spreading.
    static void checkFinite(cCritter& critter, const char* callback) {
        // One number at a time, since a wide read of what has just been written stalls the
        // processor.
        const auto sum = [](const cVector& v) { return v.x() + v.y() + v.z(); };
        if (!std::isfinite(sum(critter._position) + sum(critter._velocity) +
                           sum(critter._acceleration) + sum(critter.attitudeTangent())))
            [[unlikely]]
            repairIfNotFinite(critter, callback);
    }
    /// For the end of a critter's tick. It warns of a radius that a sprite has replaced; and if,
    /// after five seconds, an override has never called a base that it needs.
    static void checkTick(cCritter& critter) {
        if (critter._radiusisnew) [[unlikely]]
            checkRadius(critter);
        if (!(critter._listened && critter._updated && critter._animated) && critter._age > 5 &&
            critter._lastpose) [[unlikely]]
            warnOfSkippedBase(critter);
    }
    /// For a pair that has just collided. It warns of a pickup that was not asked.
    static void checkPriorities(const cCritter& caller, const cCritter& argument) {
        if (argument._overridescollide && !argument._overridestouch && !caller._overridescollide)
            [[unlikely]]
            warnIfPlayerOutranks(caller, argument);
    }
    static void checkListener(const cListener& listener);
    static void checkForce(const cForce& force);
    /// For the end of a tick. It warns of those that were made with no game, and still have none.
    static void checkStrays(World& world);
    /// `what` finishes the phrase "cGameMine::drawHud ...", as "calls moveTo" does.
    static void warnOfChangeWhileDrawing(const std::string& what);

private:
    static void checkRadius(cCritter& critter);
    static void warnOfSkippedBase(cCritter& critter);
    static void warnIfPlayerOutranks(const cCritter& caller, const cCritter& argument);
    static void repairIfNotFinite(cCritter& critter, const char* callback);
};

} // namespace pop
