#pragma once

#include "framework/core/listener.h"

/// Drives the critter like a car: Up speeds up, Down brakes and then reverses, and with neither it
/// coasts. Left and Right steer, as with cListenerScooter, and it always goes the way it points.
class cListenerCar : public cListener {
    DECLARE_SERIAL(cListenerCar)
public:
    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
};
