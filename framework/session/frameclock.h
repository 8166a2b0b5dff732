#pragma once

#include "framework/base/real.h"

#include <algorithm>
#include <cmath>

namespace pop {

/// Turns frames of any length into whole ticks.
class FrameClock {
public:
    /// How many ticks to run for a frame that took this long.
    int advance(double seconds) {
        constexpr int mostTicks = 5;
        constexpr double rounding = 1e-6;
        _ticksOwed += seconds * ticksPerSecond;
        const double due = std::floor(_ticksOwed + rounding);
        // After a long pause, as in a debugger, the lost time is forgotten rather than made up.
        _ticksOwed = due > mostTicks ? 0 : _ticksOwed - due;
        return static_cast<int>(std::min<double>(due, mostTicks));
    }
    /// How far it is from the previous tick to the latest, for drawing.
    Real blend() const { return static_cast<Real>(std::max(_ticksOwed, 0.0)); }

private:
    double _ticksOwed = 0;
};

} // namespace pop
