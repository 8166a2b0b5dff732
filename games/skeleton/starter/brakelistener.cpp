#include "brakelistener.h"

void cListenerBrake::listen(Real /*dt*/, cCritter* /*pcritter*/) {
    // Read pcritter->pgame()->pcontroller(), and set the critter's velocity.
}
