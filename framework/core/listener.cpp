#include "framework/core/listener.h"

#include "framework/core/critter.h"

IMPLEMENT_SERIAL(cListener, CObject, 0)

void cListener::install(cCritter* pcritter) {
    pcritter->restoreMaxspeed();
    pcritter->copyAttitudeMatrixToMotionMatrix();
}
