#pragma once

#include "listeners/player/hopper.h"

/// A listener for walking in a world whose up is +y. Up and Down drive, and Left and Right steer,
/// as with cListenerScooter, but the critter does not pitch or roll, and gravity acts on it. In a
/// 3D world, PageUp hops.
class cListenerScooterYHopper : public pop::HoppingListener {
    DECLARE_SERIAL(cListenerScooterYHopper)
public:
    /// Makes the listener. A hop accelerates upward for at most `hopuptime` seconds, and the next
    /// can start `hopagainwait` seconds after it ends.
    explicit cListenerScooterYHopper(Real hopuptime = 0.2f, Real hopagainwait = 0.4f)
        : HoppingListener(hopuptime, hopagainwait) {}

    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
};
