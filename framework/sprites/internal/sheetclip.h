#pragma once

#include "framework/base/archivetypes.h"
#include "framework/base/internal/limits.h"

#include <string>
#include <vector>

namespace pop {

/// One named animation of a sprite sheet.
struct SheetClip {
    struct Step {
        int frame = 0;
        double seconds = 0;

        void Serialize(CArchive& ar) {
            ar.transfer(frame, seconds);
            ar.expectWithin(seconds > 0 ? 1 : 0, 1, 1);
        }
    };

    std::string name;
    std::vector<Step> steps = {}; ///< one cycle, which is never empty
    int stepsToEnd = 0;           ///< when it does not loop; they may go round the cycle many times
    bool loops = true;

    void Serialize(CArchive& ar) {
        ar.transfer(name, steps, stepsToEnd, loops);
        ar.expectWithin(static_cast<int>(steps.size()), 1, limits::figure);
        ar.expectWithin(stepsToEnd, 1, limits::figure);
    }
};

} // namespace pop
