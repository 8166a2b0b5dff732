// Placing, steering and changing a critter at random.
#include "framework/core/critter.h"
#include "framework/math/randomizer.h"

#include <algorithm>

void cCritter::moveToMoveboxEdge(Real percent) {
    constexpr int mostTries = 100;
    const cRealBox middle = _movebox.innerBox(percent * _movebox.minsize());
    for (int tries = 0; tries < mostTries && middle.inside(_position); ++tries) randomizePosition();
}

void cCritter::randomizeRadius(Real lo, Real hi) {
    setRadius(cRandomizer::pinstance()->randomReal(lo, hi));
}

void cCritter::randomizeVelocity(Real lo, Real hi, BOOL force2D) {
    const Real speed = cRandomizer::pinstance()->randomReal(lo, hi);
    const bool flat = force2D || !in3DWorld();
    setVelocity(speed * (flat ? cVector2::randomUnitVector() : cVector::randomUnitVector()));
    if (lo <= _maxspeed) _expectedspeed = _speed;
}

void cCritter::randomizeSpin(Real lo, Real hi) {
    const Real rate = cRandomizer::pinstance()->randomReal(lo, hi);
    setSpin(rate, in3DWorld() ? cVector::randomUnitVector() : cVector::ZAXIS);
}

void cCritter::mutate(int mutationflags, Real strength) {
    cRandomizer& dice = *cRandomizer::pinstance();
    if (mutationflags & MF_NUDGE) {
        const cVector turned = velocity().turn(dice.randomReal(-pop::pi / 2, pop::pi / 2));
        setVelocity(dice.randomReal(0.5f, 1.5f) * turned);
        _expectedspeed = _speed;
        randomizePosition(realBox());
    }
    if (mutationflags & MF_POSITION) randomizePosition();
    if (mutationflags & MF_VELOCITY)
        randomizeVelocity(std::min(MINSPEED, _maxspeedstandard), _maxspeedstandard);
    psprite()->mutate(mutationflags, strength);
    fixMass();
}
