#include "chasecamera.h"

IMPLEMENT_SERIAL(cCameraChase, OkCamera, 0)

void cCameraChase::updateForTarget(const OkObject* /*target*/, float /*dt*/) {
    // Call setPosition, and then lookAt.
}

void cCameraChase::zoom(float /*notches*/) {
    // Change _distance.
}

void cCameraChase::Serialize(CArchive& ar) {
    OkCamera::Serialize(ar);
    // Transfer your fields.
}
