// A wrong answer: a ball drops in however fast it is going.
#include "putting.h"

cVector puttVelocity(const cVector& ball, const cVector& pointer) {
    const cVector toPointer = pointer - ball;
    const Real speed = std::min(PUTTPOWER * toPointer.magnitude(), HARDESTPUTT);
    return speed * toPointer.direction();
}

cVector afterRolling(const cVector& velocity, Real dt) {
    const Real speed = std::max(velocity.magnitude() - FRICTION * dt, 0.0f);
    return speed * velocity.direction();
}

bool dropsIn(const cCritter* pball, const cVector& hole) {
    return pball->position().distanceTo(hole) < HOLERADIUS;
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
