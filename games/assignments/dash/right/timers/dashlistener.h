// Another right answer: it remembers two timers, and the direction in which the runner faces.
#pragma once

#include <popkit.h>

/// Left and Right walk, and Space dashes.
class cListenerDash : public cListener {
public:
    static constexpr Real WALKSPEED = 3, DASHSPEED = 12; ///< These are in units/s.
    static constexpr int DASHTICKS = 12, RESTTICKS = 30;

    void listen(Real dt, cCritter* pcritter) override;

private:
    /// Reads the arrows, turns the runner to face that way, and returns its walking velocity.
    cVector walk(const cController* pkeys);

    cVector _facing = cVector(1, 0); ///< This is the way that the runner last walked.
    pop::Timer _dash;                ///< It runs for as long as a dash lasts.
    pop::Timer _recharge;            ///< It runs through a dash, and through the rest after it.
    POP_FIELDS(cListenerDash, cListener, _facing, _dash, _recharge)
};
