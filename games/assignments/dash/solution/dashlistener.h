#pragma once

#include <popkit.h>

/// Left and Right walk, and Space dashes.
class cListenerDash : public cListener {
public:
    static constexpr Real WALKSPEED = 3, DASHSPEED = 12; ///< These are in units/s.
    static constexpr int DASHTICKS = 12, RESTTICKS = 30;

    void listen(Real dt, cCritter* pcritter) override;

private:
    int _facing = 1;    ///< It is 1 for right, and -1 for left.
    int _ticksleft = 0; ///< It counts down through the dash, and then through the rest.
    POP_FIELDS(cListenerDash, cListener, _facing, _ticksleft)
};
