#pragma once

#include "framework/base/archive.h"
#include "framework/base/fieldtypes.h"
#include "framework/base/real.h"

#include <cmath>

namespace pop {

/// A countdown timer. Call start, and then call tick once in each update. It counts whole ticks, so
/// 0.2 seconds is exactly 12 ticks. Subtracting dt from a Real would take 13, because of rounding
/// errors.
class Timer {
public:
    Timer() = default;
    /// Makes a timer that is already counting down from `seconds`.
    explicit Timer(Real seconds) { start(seconds); }

    /// Starts counting down from `seconds`, even if the timer is already running.
    void start(Real seconds) {
        _ticksLeft =
            seconds > 0 ? static_cast<int>(std::fmin(seconds * ticksPerSecond + 0.5f, 1e9f)) : 0;
    }
    /// Cancels the countdown, so that tick does not return true for it.
    void stop() { _ticksLeft = 0; }
    /// Counts down by one tick, so call it once in each tick. Returns true only in the tick in
    /// which the time runs out.
    bool tick() {
        if (!running()) return false;
        --_ticksLeft;
        return !running();
    }
    /// Whether the timer has any time left.
    bool running() const { return _ticksLeft > 0; }
    /// The time that is left, in seconds. It is 0 if the timer is not running.
    Real secondsLeft() const { return static_cast<Real>(_ticksLeft) / ticksPerSecond; }
    /// Saves or loads the timer.
    void Serialize(CArchive& ar) { ar.transfer(_ticksLeft); }

private:
    friend void visitField(FieldVisitor& visitor, Timer& timer) { visitor.ticks(timer._ticksLeft); }

    int _ticksLeft = 0;
};

} // namespace pop
