#include "framework/math/randomizer.h"

#include "framework/base/statics.h"
#include "framework/math/functions.h"

#include <algorithm>
#include <cmath>

cRandomizer* cRandomizer::pinstance() {
    static constinit cRandomizer instance;
    return &instance;
}

[[gnu::constructor(101)]] static void giveEachGameItsOwnRandomizer() {
    pop::StaticVariable::add("", "cRandomizer", *cRandomizer::pinstance());
}

std::uint32_t cRandomizer::randomizeSeed() {
    setSeed(random());
    return _seed;
}

std::uint32_t cRandomizer::random() {
    // The low bits of this generator repeat quickly, so a draw joins the top halves of two steps.
    std::uint32_t draw = 0;
    for (int half = 0; half < 2; ++half) {
        _state = 214013U * _state + 2531011U;
        draw = draw << 16U | _state >> 16U;
    }
    return draw;
}

std::uint32_t cRandomizer::random(std::uint32_t n) {
    const std::uint32_t draw = random();
    return n == 0 ? 0 : draw % n;
}

int cRandomizer::random(int lo, int hi) {
    const std::int64_t least = std::min(lo, hi);
    const std::int64_t count = std::max(lo, hi) - least + 1;
    return static_cast<int>(least + random() % count);
}

Real cRandomizer::randomReal() {
    return static_cast<Real>(random() / 4294967295.0);
}

void cRandomizer::randomUnitPair(Real* px, Real* py) {
    const Real angle = randomReal(0, 2 * pop::pi);
    *px = pop::math::cos(angle);
    *py = pop::math::sin(angle);
}

void cRandomizer::randomUnitDiskPair(Real* px, Real* py) {
    randomUnitPair(px, py);
    const Real radius = std::sqrt(randomReal());
    *px *= radius;
    *py *= radius;
}

void cRandomizer::randomUnitTriple(Real* px, Real* py, Real* pz) {
    randomUnitPair(px, py);
    *pz = randomSignedReal();
    const Real ringRadius = std::sqrt(1 - *pz * *pz);
    *px *= ringRadius;
    *py *= ringRadius;
}

void cRandomizer::randomUnitSphereTriple(Real* px, Real* py, Real* pz) {
    randomUnitTriple(px, py, pz);
    const Real radius = pop::math::pow(randomReal(), 1.0f / 3);
    for (Real* part : {px, py, pz}) *part *= radius;
}

Real cRandomizer::mutate(Real base, Real lo, Real hi, Real strength) {
    if (lo > hi) std::swap(lo, hi);
    if (strength >= 1) return randomReal(lo, hi);
    return std::clamp(base + randomSignedReal() * strength * (hi - lo), lo, hi);
}

int cRandomizer::mutateInteger(int base, int lo, int hi, Real strength) {
    if (strength >= 1) return random(lo, hi);
    return static_cast<int>(std::lround(mutate(static_cast<Real>(base), lo, hi, strength)));
}

COLORREF cRandomizer::mutateColor(COLORREF base, Real strength) {
    const int red = mutate(GetRValue(base), 0, 255, strength);
    const int green = mutate(GetGValue(base), 0, 255, strength);
    const int blue = mutate(GetBValue(base), 0, 255, strength);
    return RGB(red, green, blue);
}
