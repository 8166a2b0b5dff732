#pragma once

#include "framework/core/listener.h"

/// Up speeds up, Down brakes and then reverses, and with neither it coasts. It steers as
/// cListenerScooter does, and always goes the way it points.
class cListenerCar : public cListener {
    DECLARE_SERIAL(cListenerCar)
public:
    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
};
