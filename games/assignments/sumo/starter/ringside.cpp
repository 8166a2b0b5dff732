// The compiler warns of an unused parameter, so these names are in comments until you need them.
#include "ringside.h"

void cListenerRingside::install(cCritter* /*pcritter*/) {
    // Get the viewer ready to be moved.
}

void cListenerRingside::listen(Real /*dt*/, cCritter* /*pcritter*/) {
    // Work out the centre and the height that you want. Then ease the viewer toward that centre,
    // and _height toward that height.
}
