#pragma once

#include <popkit.h>

/// Left and Right walk, and Space dashes.
class cListenerDash : public cListener {
public:
    static constexpr Real WALKSPEED = 3, DASHSPEED = 12; ///< These are in units/s.
    static constexpr int DASHTICKS = 12, RESTTICKS = 30;

    void listen(Real dt, cCritter* pcritter) override;

private:
    // Your fields go here. Add the name of each one to the end of the next line.
    POP_FIELDS(cListenerDash, cListener)
};
