#pragma once

#include <popkit.h>

/// Space is a brake.
class cListenerBrake : public cListener {
public:
    void listen(Real dt, cCritter* pcritter) override;
    POP_FIELDS(cListenerBrake, cListener)
};
