#pragma once

#include "framework/base/internal/registry.h"
#include "framework/core/biota.h"
#include "framework/core/internal/bodies/body.h"

namespace pop {

class Hash;
class World;

/// The framework's own dealings with a critter, kept out of the API that students see.
class CritterAccess {
public:
    /// Gives the critter a game and an id without making it a member, as a viewer needs.
    static void attach(cCritter& critter, World& world);
    /// Gives it the world's border and edge rule. It calls no virtual of the critter's.
    static void fitInto(cCritter& critter, const World& world);

    /// Fixes it in place, with a wall's priority.
    static void makeWall(cCritter& critter) {
        critter._iswall = true;
        critter._fixedflag = TRUE;
        critter._wrapflag = cCritter::CLAMP;
        critter._collidepriority = cCollider::CP_WALL;
    }

    /// Notes the pose that frames will blend from.
    static void beginTick(cCritter& critter) {
        cCritter::Pose& pose =
            critter._lastpose ? *critter._lastpose : critter._lastpose.emplace(cCritter::Pose{});
        pose.position = critter._position;
        pose.tangent = critter.attitudeTangent();
        pose.normal = critter.attitudeNormal();
        critter._jumped = false;
    }
    /// A subclass may have written `_position`. If that went too far to be motion, it was a jump.
    static void noticeJump(cCritter& critter, Real dt) {
        if (!critter._lastpose) return;
        const cVector step = critter._position - critter._lastpose->position;
        const Real longestStep = 2 * dt * critter._maxspeed;
        if (longestStep > 0 && step.magnitudeSquared() < longestStep * longestStep / 2) [[likely]]
            return;
        const Real beyondSpeed = step.magnitude() - longestStep;
        if (beyondSpeed <= 0 || beyondSpeed <= 3 * critter.radius()) return;
        critter._lastpose->position = critter._position;
        critter._jumped = true;
    }
    static void addAge(cCritter& critter, Real dt) { critter._age += dt; }
    static bool jumped(const cCritter& critter) { return critter._jumped; }
    /// Makes frames show the critter as it is now, with no glide from where it was.
    static void forgetLastPose(cCritter& critter) { critter._lastpose.reset(); }
    /// Marks the critter's speed as the framework's doing, so that maxspeed cuts it quietly.
    static void expectSpeed(cCritter& critter) { critter._expectedspeed = critter._speed; }
    static const std::shared_ptr<const Controls>& controls(const cCritter& critter) {
        return critter._pcontrols;
    }
    static std::optional<Real> distanceAlong(const cCritter& critter, const OkRay& ray, bool in3D) {
        return critter.distanceAlong(ray, in3D);
    }

    /// Those of its game; see Launch::rules.
    static int rules(const cCritter& critter);
    static void addToHash(const cCritter& critter, Hash& hash);

    /// Finds out which collision methods its class overrides, for the next two to use. The type is
    /// checked each time, since it changes while a critter is being constructed.
    static void classify(cCritter& critter) {
        if (critter._classified != &typeid(critter)) [[unlikely]]
            examineClass(critter);
    }
    static bool feelsTouch(const cCritter& critter) { return critter._overridestouch; }
    /// Whether collide may matter at any distance. Before version 3 of the rules, that was taken to
    /// be so for every subclass.
    static bool meetsAll(const cCritter& critter, int rules) {
        return !critter._collidereach &&
               (rules < 3 ? !critter._builtin : critter._overridescollision);
    }
    /// Otherwise, how near another must be.
    static Real collideReach(const cCritter& critter) { return critter._collidereach.value_or(0); }
    /// This tick's straight motion. It is zero after a wrap or a jump.
    static cVector sweptTravel(const cCritter& critter);
    /// Whether one rides on the other.
    static bool rideTogether(const cCritter& a, const cCritter& b) {
        return (a._pride && b.carries(&a)) || (b._pride && a.carries(&b));
    }
    /// Null if it has none yet. Unlike psprite, it never makes one.
    static cSprite* sprite(const cCritter& critter) { return critter._psprite; }
    static const OwnedArray<cForce>& forces(const cCritter& critter) { return critter._forcearray; }
    static cListener* listener(const cCritter& critter) { return critter._plistener; }

    static bool isSwept(const cCritter& critter) { return critter._swept; }
    static Real boundingRadius(const cCritter& critter) { return critter.boundingRadius(); }
    /// It is zero unless the critter is a wall that collides as Popkit's do.
    static cVector halfSizeOfSlab(const cCritter& critter) {
        return critter._overridescollision ? cVector() : critter.halfSizeOfSlab();
    }
    static bool overridesCollision(const cCritter& critter) { return critter._overridescollision; }
    static Real distanceFromSurface(const cCritter& critter, const cCritter& other) {
        return critter.distanceFromSurface(other);
    }
    static bool isDying(const cCritter& critter) { return critter._dying; }
    static int slot(const cCritter& critter) { return critter._slot; }
    static void place(cCritter& critter, const cVector& position) { critter._position = position; }
    static std::optional<Real> firstContact(const cCritter& obstacle, const cVector& offset,
                                            const cVector& travel, Real ballRadius) {
        return obstacle.firstContact(offset, travel, ballRadius);
    }

    static int cornerRank(const cCritter& wall, const cCritter& ball) {
        return wall.cornerRank(ball);
    }

    /// Null if it is a ball.
    static Body* box(const cCritter& critter) {
        return critter._isbox ? critter._pbody.get() : nullptr;
    }
    static void gatherSolids(const cCritter& critter, const Bounds& region,
                             std::vector<Solid>& solids) {
        critter.gatherSolids(region, solids);
    }
    /// Changes a box's velocity as a surface does, which does not count as driving it.
    static void deflect(cCritter& box, const cVector& velocity);
    /// Wraps a box, or notes in its outcode which edges of its movebox it is against.
    static void checkEdgesOfBox(cCritter& box);
    /// Marks where a box is as the end of this tick's move.
    static void endSweptMove(cCritter& box);
    static void standOn(cCritter& ball, cCritter& ground, const cVector& normal);
    /// A ball stands only for as long as it meets its ground in each tick.
    static void forgetBallsGround(cCritter& critter) {
        if (critter._ballstands) [[unlikely]]
            critter._ballstands = false;
    }
    static bool isSteered(const cCritter& critter) { return critter._steered; }

private:
    static void examineClass(cCritter& critter);
};

} // namespace pop
