// The compiler warns of an unused parameter, so these names are in comments until you need them.
#include "putting.h"

cVector puttVelocity(const cVector& /*ball*/, const cVector& /*pointer*/) {
    return cVector(0, 0);
}

cVector afterRolling(const cVector& velocity, Real /*dt*/) {
    return velocity;
}

bool dropsIn(const cCritter* /*pball*/, const cVector& /*hole*/) {
    return false;
}

void addRingOfPosts(cGame* /*pgame*/, const cVector& /*center*/, Real /*ringRadius*/,
                    int /*count*/) {
    // Make each post with: new cCritter(pgame)
}
