#include "dashlistener.h"

void cListenerDash::listen(Real /*dt*/, cCritter* /*pcritter*/) {
    // Read pcritter->pgame()->pcontroller(), and set the critter's velocity.
}
