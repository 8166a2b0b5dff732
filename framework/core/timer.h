#pragma once

#include "framework/base/archive.h"
#include "framework/base/fieldtypes.h"
#include "framework/base/real.h"

#include <cmath>

namespace pop {

/// A countdown in whole ticks. A Real that loses dt each tick gathers rounding, and from 0.2
/// seconds lasts 13 ticks; this lasts 12.
class Timer {
public:
    Timer() = default;
    explicit Timer(Real seconds) { start(seconds); } ///< it starts at once

    /// From the beginning, even if it is running.
    void start(Real seconds) {
        _ticksLeft =
            seconds > 0 ? static_cast<int>(std::fmin(seconds * ticksPerSecond + 0.5f, 1e9f)) : 0;
    }
    void stop() { _ticksLeft = 0; } ///< its tick will not return true
    /// Call it once a tick. It returns true in the tick in which the time runs out.
    bool tick() { return _ticksLeft > 0 && --_ticksLeft == 0; }
    bool running() const { return _ticksLeft > 0; } ///< whether any time is left
    /// 0 once it has run out.
    Real secondsLeft() const { return static_cast<Real>(_ticksLeft) / ticksPerSecond; }
    void Serialize(CArchive& ar) { ar.transfer(_ticksLeft); } ///< stores or loads it

private:
    friend void visitField(FieldVisitor& visitor, Timer& timer) { visitor.ticks(timer._ticksLeft); }

    int _ticksLeft = 0;
};

} // namespace pop
