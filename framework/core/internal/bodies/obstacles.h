// All that a game's boxes can run into, sorted so that the nearby ones are quick to find.
#pragma once

#include "framework/core/internal/bodies/body.h"

#include <algorithm>

namespace pop {

class Obstacles : public Surroundings {
public:
    void clear();
    /// The critter must outlive the next clear.
    void include(cCritter& critter);
    /// Call it when all are included, and again after one has jumped.
    void sort();
    /// Call it after one has moved.
    void noteMove(const cCritter& critter);

    /// The next questions are about this box: they leave out itself, and all that it passes
    /// through.
    Surroundings& around(cCritter& box);
    /// Whether the one can stop the other.
    static bool meet(cCritter& box, cCritter& obstacle);
    /// The region that holds all of the critter.
    static Bounds boundsOf(const cCritter& critter);

    /// Calls `visit(critter)` for each one that may reach into the region.
    template <class Visit> void forEachNear(const Bounds& region, Visit visit) const {
        const auto offer = [&](cCritter& critter) {
            if (boundsOf(critter).overlaps(region)) visit(critter);
        };
        for (cCritter* critter : _large) offer(*critter);
        const Real margin = _widest + _drift;
        auto entry = std::partition_point(_small.begin(), _small.end(), [&](const Entry& each) {
            return each.x < region.lo.x() - margin;
        });
        for (; entry != _small.end() && entry->x <= region.hi.x() + margin; ++entry)
            if (entry->y >= region.lo.y() - margin && entry->y <= region.hi.y() + margin)
                offer(*entry->critter);
    }

private:
    struct Entry {
        Real x; ///< where its move began
        Real y;
        cCritter* critter;
    };

    void gather(const Bounds& region) override;
    void gatherEdges(const Bounds& region);

    std::vector<Entry> _small; ///< in order of x
    std::vector<cCritter*> _large;
    Real _widest = 0; ///< the greatest radius among the small ones
    Real _drift = 0;  ///< the farthest that any of them is from where its move began
    cCritter* _box = nullptr;
};

} // namespace pop
