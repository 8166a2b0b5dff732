#include "framework/core/listener.h"

#include "framework/base/statics.h"
#include "framework/core/critter.h"

IMPLEMENT_SERIAL(cListener, CObject, 0)
POP_STATICS(cListener, CRITTERTURNSPEEDSLOW, CRITTERTURNSPEEDFAST, TURNSPEEDUPWAIT)

void cListener::install(cCritter* pcritter) {
    pcritter->restoreMaxspeed();
    pcritter->copyAttitudeMatrixToMotionMatrix();
}
