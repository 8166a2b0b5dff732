#pragma once

#include "listeners/player/hopper.h"

/// For walking in a world whose up is +y. It drives as cListenerScooter does, but stays level and
/// lets gravity act. In a 3D world, PageUp hops.
class cListenerScooterYHopper : public pop::HoppingListener {
    DECLARE_SERIAL(cListenerScooterYHopper)
public:
    /// Both are in seconds.
    explicit cListenerScooterYHopper(Real hopuptime = 0.2f, Real hopagainwait = 0.4f)
        : HoppingListener(hopuptime, hopagainwait) {}

    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
};
