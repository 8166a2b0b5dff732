#include "patrolforce.h"

// The compiler warns of an unused parameter, so its name is in a comment until you need it.
cVector cForcePatrol::force(cCritter* /*pcritter*/) {
    // Return the force that steers the critter toward its next waypoint.
    return cVector(0, 0);
}
