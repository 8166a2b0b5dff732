// Stopping a game that makes critters without end, before it takes all the memory or hangs.
#pragma once

#include "framework/core/internal/critterlist/critterlist.h"

namespace pop {

/// The sentence is "The game has N critters, most of them of class C, and " and then the problem.
[[noreturn]] void failCrowded(const CritterList& list, const std::string& problem);

/// Notices a count of critters that keeps on doubling, and no more slowly each time.
class GrowthWatch {
public:
    /// Call it once a tick. It warns once the game is large, and fails once it is also unplayable.
    void note(const CritterList& list, bool tickIsSlow);
    bool isRunningAway() const { return _steadyDoublings >= 5; }

private:
    int _bits = 0; ///< The most binary digits that the count has had since it last fell by half.
    int _ticksSinceDoubling = 0;
    int _lastInterval = 0; ///< in ticks
    int _steadyDoublings = 0;
};

} // namespace pop
