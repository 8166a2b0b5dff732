#pragma once

#include <popkit.h>

/// Left and Right walk, and Space dashes.
class cListenerDash : public cListener {
    DECLARE_SERIAL(cListenerDash)
public:
    static constexpr Real WALKSPEED = 3, DASHSPEED = 12; ///< units a second
    static constexpr int DASHTICKS = 12, RESTTICKS = 30;

    void listen(Real dt, cCritter* pcritter) override;
    void Serialize(CArchive& ar) override;

private:
    int _facing = 1;    ///< 1 for right, and -1 for left
    int _ticksleft = 0; ///< of the dash, and the rest after it
};
