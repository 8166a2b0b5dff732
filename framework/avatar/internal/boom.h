// Keeping a camera in the same space as its target. The line from what it looks at to its eye is
// called its boom.
#pragma once

#include "framework/core/internal/bodies/surroundings.h"
#include "framework/math/ray.h"

namespace pop {

/// The visible walls and levels of a target's game, as its camera meets them. The camera counts as
/// a small ball, so that its near plane stays out of them too.
class Boom : private Surroundings {
public:
    /// There is one of these for the program, so that a tick allocates nothing. It lasts until the
    /// next call. The target must be in a game.
    static Boom& of(const cCritter& target);

    /// How much of the way from one point to another is clear, from 0 to 1.
    Real clearFraction(const cVector& from, const cVector& to);
    /// How far the eye must be lowered for the boom to pass under the ceilings that it meets.
    Real duckNeeded(const cVector& aim, const cVector& eye);

private:
    void gather(const Bounds& region) override;
    std::optional<Hit> hitOnWay(const cVector& from, const cVector& travel);

    const cCritter* _target = nullptr;
    std::vector<const cCritter*> _walls;
};

/// The same fraction by versions 1 to 3 of the rules, which old replays are played by.
Real clearFractionOfOldRules(const OkRay& boom, const cCritter& target);

} // namespace pop
