// Another right answer: it scales, subtracts and turns whole arrows, and seldom takes them apart.
#include "putting.h"

cVector puttVelocity(const cVector& ball, const cVector& pointer) {
    const cVector putt = PUTTPOWER * (pointer - ball);
    if (putt.magnitude() <= HARDESTPUTT) return putt;
    // Multiplying by a positive number changes an arrow's length, but not its direction.
    return (HARDESTPUTT / putt.magnitude()) * putt;
}

cVector afterRolling(const cVector& velocity, Real dt) {
    const Real lostSpeed = FRICTION * dt;
    // Friction can stop a ball, but it cannot send it backward.
    if (velocity.magnitude() <= lostSpeed) return cVector(0, 0);
    return velocity - lostSpeed * velocity.direction();
}

bool dropsIn(const cCritter* pball, const cVector& hole) {
    if (pball->speed() > DROPSPEED) return false;
    const cVector toHole = hole - pball->position();
    return toHole.magnitude() < HOLERADIUS;
}

void addRingOfPosts(cGame* pgame, const cVector& center, Real ringRadius, int count) {
    // One arrow sweeps round the circle like the hand of a clock, and starts by pointing right.
    cVector spoke(ringRadius, 0);
    for (int made = 0; made < count; ++made) {
        auto* ppost = new cCritter(pgame);
        ppost->setRadius(POSTRADIUS);
        ppost->setFixedflag(TRUE);
        ppost->moveTo(center + spoke);
        spoke.turn(2 * pop::pi / count);
    }
}
