// A wrong answer: friction takes the speed below zero, so a ball at rest trembles.
#include "putting.h"

cVector puttVelocity(const cVector& ball, const cVector& pointer) {
    const cVector toPointer = pointer - ball;
    const Real speed = std::min(PUTTPOWER * toPointer.magnitude(), HARDESTPUTT);
    return speed * toPointer.direction();
}

cVector afterRolling(const cVector& velocity, Real dt) {
    const Real speed = velocity.magnitude() - FRICTION * dt;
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
