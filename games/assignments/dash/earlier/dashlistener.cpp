#include "dashlistener.h"

IMPLEMENT_SERIAL(cListenerDash, cListener, 0)

void cListenerDash::listen(Real /*dt*/, cCritter* /*pcritter*/) {
    // Read pcritter->pgame()->pcontroller(), and set the critter's velocity.
}

void cListenerDash::Serialize(CArchive& /*ar*/) {
    // Transfer your fields.
}
