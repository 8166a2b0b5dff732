#pragma once

#include <popkit.h>

/// The arrow keys push the critter.
class cListenerThrust : public cListener {
    DECLARE_SERIAL(cListenerThrust)
public:
    void listen(Real dt, cCritter* pcritter) override;
};
