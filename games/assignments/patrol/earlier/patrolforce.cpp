#include "patrolforce.h"

IMPLEMENT_SERIAL(cForcePatrol, cForce, 0)

cVector cForcePatrol::force(cCritter* /*pcritter*/) {
    // Return the push toward the waypoint that is next.
    return {};
}

void cForcePatrol::copy(cForce* pforce) {
    cForce::copy(pforce);
    // Copy your fields from dynamic_cast<cForcePatrol*>(pforce).
}

void cForcePatrol::Serialize(CArchive& ar) {
    cForce::Serialize(ar);
    // Transfer your fields.
}
