// Critters that are on their way to a pose that aw_mover_set_position has reported.
#pragma once

#include "framework/core/critter.h"
#include "framework/math/upframe.h"

#include <vector>

namespace pop {

class ReportedMoves {
public:
    /// From where it is now. It arrives in one refresh period.
    void start(cCritter& critter, const MoverPose& goal, const UpFrame& frame);
    void step(Real dt, const UpFrame& frame);
    void Serialize(CArchive& ar);

    int refreshRate = 10; ///< reports a second; at 0 or less, a critter arrives in the next tick

private:
    struct Move {
        Ref<cCritter> critter;
        MoverPose from;
        MoverPose to;
        Real elapsed = 0;
        void Serialize(CArchive& ar);
    };
    std::vector<Move> _moves;
};

} // namespace pop
