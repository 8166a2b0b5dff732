#pragma once

#include <popkit.h>

/// The arrow keys push the critter.
class cListenerThrust : public cListener {
public:
    void listen(Real dt, cCritter* pcritter) override;

private:
    Real _thrust = 24; ///< the acceleration, in units/s²
    POP_FIELDS(cListenerThrust, cListener, _thrust)
};
