// The compiler warns of an unused parameter, so these names are in comments until you need them.
#include "sentrylistener.h"

void cListenerSentry::listen(Real /*dt*/, cCritter* /*pcritter*/) {}

int cListenerSentry::facing() const {
    return 1;
}

bool cListenerSentry::isChasing() const {
    return false;
}
