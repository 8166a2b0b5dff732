// A wrong answer: it limits x and y separately, so a diagonal putt is too hard and goes astray.
#include "putting.h"

cVector puttVelocity(const cVector& ball, const cVector& pointer) {
    const cVector toPointer = pointer - ball;
    return cVector(std::clamp(PUTTPOWER * toPointer.x(), -HARDESTPUTT, HARDESTPUTT),
                   std::clamp(PUTTPOWER * toPointer.y(), -HARDESTPUTT, HARDESTPUTT));
}

cVector afterRolling(const cVector& velocity, Real dt) {
    const Real speed = std::max(velocity.magnitude() - FRICTION * dt, 0.0f);
    return speed * velocity.direction();
}

bool dropsIn(const cCritter* pball, const cVector& hole) {
    return pball->position().distanceTo(hole) < HOLERADIUS && pball->speed() <= DROPSPEED;
}

void addRingOfPosts(cGame* pgame, const cVector& center, Real ringRadius, int count) {
    for (int index = 0; index < count; ++index) {
        const Real angle = 2 * pop::pi * index / count;
        auto* ppost = new cCritter(pgame);
        ppost->setRadius(POSTRADIUS);
        ppost->moveTo(center + cVector(ringRadius, 0).turn(angle));
        ppost->setFixedflag(TRUE);
    }
}
