#include "listeners/player/cursor.h"

#include "framework/base/statics.h"
#include "framework/game/game.h"
#include "listeners/player/steering.h"

IMPLEMENT_SERIAL(cListenerCursor, cListener, 0)
POP_STATICS(cListenerCursor, CURSORSPEED, TOOSMALLAMOVE)

void cListenerCursor::install(cCritter* pcritter) {
    cListener::install(pcritter);
    pcritter->setTempMaxspeed(CURSORSPEED);
}

void cListenerCursor::listen(Real dt, cCritter* pcritter) {
    cVector goal = pcritter->pgame()->cursorpos();
    pcritter->moveBox().innerBox(pcritter->radius()).clamp(goal);
    const cVector step = goal - pcritter->position();

    pcritter->setAcceleration(cVector::ZEROVECTOR);
    pcritter->setVelocity(step.magnitude() > TOOSMALLAMOVE && dt > 0 ? step / dt : cVector());
    pop::steerVehicle(*pcritter, pop::readSteering(*this, dt, *pcritter), false);
    pcritter->copyMotionMatrixToAttitudeMatrix();
}

pop::KeyHints cListenerCursor::keyHints(cCritter* pcritter) const {
    return pop::steeringHints(*pcritter, {{}, "The mouse moves it."});
}
