// A shorter way through each phase, for a critter that has no code of its own in that phase.
#pragma once

#include "framework/base/internal/overrides.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/critterchecks.h"
#include "framework/math/internal/lanes.h"

#include <algorithm>

namespace pop {

/// Most critters leave most methods as cCritter has them. Each turn here does just what that method
/// would, with no virtual call, and returns true. If the critter needs the method itself, the turn
/// changes nothing and returns false. `deep` is whether the world has depth.
class QuickTurns {
public:
    static constexpr Real shortestMove = 2 * SMALL_REAL; ///< in seconds

    /// cCritter's constructor calls it once, while the virtual methods are still cCritter's own.
    static bool notePlainMethods(const cCritter& critter);
    /// Notes which phases the critter's class has left plain.
    static void examineClass(cCritter& critter);

    static bool listen(cCritter& critter) {
        CritterAccess::classify(critter);
        const cListener* listener = critter._plistener;
        if (!critter._plainlisten || !listener ||
            implementationOf(*listener, &cListener::listen) != plain.listen)
            return false;
        critter._listened = true;
        critter._steered = false;
        return true;
    }

    /// It is for a ball that is within its speed limit and clear of the edges. A NaN fails that.
    /// `dt` must be at least `shortestMove`.
    static bool move(cCritter& critter, Real dt, bool deep) {
        cCritter& c = critter;
        CritterAccess::classify(c);
        if (!c._plainmove || c._isbox || c._fixedflag || c._pride || !hasPlainRadius(c))
            return false;
        const Lanes velocity = lanesOf(c._velocity) + dt * lanesOf(c._acceleration);
        const Lanes ahead = lanesOf(c._position) + dt * velocity;
        if (mayBeTooFast(velocity, c._maxspeed) ||
            !isClearOfEdges(c._movebox, ahead, plainRadius(c)))
            return false;
        c._age += dt;
        c._oldposition = c._position;
        storeLanes(c._velocity, velocity);
        storeLanes(c._position, ahead);
        storeLanes(c._movedto.emplace(), ahead);
        c._outcode = BOX_INSIDE;
        measureVelocity(c, velocity);
        deep ? c.fixDeepFrame() : fixFlatFrame(c);
        c._expectedspeed = c._speed;
        return true;
    }

    static bool update(cCritter& critter, bool deep) {
        CritterAccess::classify(critter);
        if (!critter._plainupdate || critter._forcearray.GetSize() > 0 ||
            critter._usefixedlifetime || (!deep && critter._binormal != cVector(0, 0, 1)))
            return false;
        critter._updated = true;
        critter._acceleration.setZero();
        return true;
    }

    static bool animate(cCritter& critter, Real dt) {
        cCritter& c = critter;
        CritterAccess::classify(c);
        if (!c._plainanimate || !hasPlainRadius(c) ||
            implementationOf(*c._psprite.get(), &cSprite::animate) != plain.spriteAnimate)
            return false;
        CritterAccess::noticeJump(c, dt);
        c._animated = true;
        if (c._attitudetomotionlock && c._speed >= c._mintwitchthresholdspeed) [[likely]]
            c._attitude = {c._tangent, c._normal, c._binormal, c._position};
        else
            c.updateAttitude(dt);
        CritterChecks::checkTick(c);
        return true;
    }

    /// The same as the critter's own boundingRadius.
    static Real boundingRadius(const cCritter& critter) {
        const bool isPlainBall = !critter._iswall && !critter._isbox && hasPlainRadius(critter);
        return isPlainBall ? plainRadius(critter) : critter.boundingRadius();
    }

    // cCritter's own methods share these steps.
    static bool mayBeTooFast(const Lanes& velocity, Real maxspeed) {
        return sumOfSquares(velocity) > 0.99f * maxspeed * std::abs(maxspeed);
    }
    /// A ball that is clear of the edges needs no bounce, wrap or clamp, as in nearly every move.
    static bool isClearOfEdges(const cRealBox& box, const Lanes& center, Real radius) {
        const Real margin = 2 * std::abs(radius);
        const Lanes above = center - lanesOf(box.locorner());
        const Lanes below = lanesOf(box.hicorner()) - center;
        const Lanes room = below < above ? below : above;
        return room[0] > margin && room[1] > margin &&
               (room[2] > margin ||
                (room[2] > 0 && std::abs(above[2] - below[2]) < cRealBox::MINSIZE / 4));
    }
    /// Sets the speed and the tangent from the critter's velocity.
    [[gnu::always_inline]] static void measureVelocity(cCritter& critter, const Lanes& velocity) {
        const Real speed = std::sqrt(sumOfSquares(velocity));
        critter._speed = speed <= SMALL_REAL ? 0 : speed;
        if (speed > SMALL_REAL && std::isfinite(speed)) [[likely]]
            storeLanes(critter._tangent, velocity / speed);
    }
    /// Sets the normal and the binormal from the tangent, in a flat world.
    static void fixFlatFrame(cCritter& critter) {
        if (critter._tangent.z() != 0) [[unlikely]]
            levelTangent(critter);
        critter._normal = {-critter._tangent.y(), critter._tangent.x()};
        critter._binormal = {0, 0, 1};
    }

private:
    struct Methods {
        Implementation feellistener, addvelocityandcheckedges, in3DWorld, update, feelforce,
            animate;
        Implementation listen, spriteAnimate, spriteRadius;
    };
    static inline Methods plain; ///< those of cCritter, cListener and cSprite themselves

    static bool hasPlainRadius(const cCritter& critter) {
        const cSprite* sprite = critter._psprite;
        return sprite && implementationOf(*sprite, &cSprite::radius) == plain.spriteRadius;
    }
    static Real plainRadius(const cCritter& critter) {
        const cSprite& sprite = *critter._psprite.get();
        return sprite._spriteattitude.scalefactor() * sprite._radius;
    }
    static void levelTangent(cCritter& critter);
};

} // namespace pop
