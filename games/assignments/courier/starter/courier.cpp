// The compiler warns of an unused parameter, so these names are in comments until you need them.
#include "courier.h"

void cCourierController::update(float /*dt*/, const OkInputState& /*input*/,
                                OkObject& /*courier*/) {}

void cCourierController::startAutopilot(const cVector& /*from*/, const cVector& /*to*/) {}

bool cCourierController::isOnAutopilot() const {
    return false;
}
