// The book's random numbers. The same seed gives the same numbers on every machine.
#pragma once

#include "framework/base/archive.h"
#include "framework/base/real.h"
#include "framework/base/windowsnames.h"

#include <concepts>
#include <cstdint>

/// Make at most one draw in an expression: C++ does not say in which order `f(a(), b())` calls
/// a and b, so two compilers could play two different games.
class cRandomizer {
public:
    /// The current game's randomizer. Use it for all that affects play, so that replays work.
    static cRandomizer* pinstance();
    /// A separate one, for decoration that must not disturb the game's numbers.
    constexpr explicit cRandomizer(std::uint32_t seed = 1) : _seed(seed), _state(seed) {}

    void setSeed(std::uint32_t seed) { *this = cRandomizer(seed); } ///< starts its numbers afresh
    std::uint32_t getSeed() const { return _seed; } ///< the one that it last started from
    /// Moves to a new seed and returns it. The seed is drawn, not read from a clock.
    std::uint32_t randomizeSeed();

    // Each of these makes one draw.
    std::uint32_t random(); ///< any 32 bits
    /// In 0..n-1, or 0 if n is 0.
    std::uint32_t random(std::uint32_t n);
    /// In lo..hi, both included. They may come in either order.
    int random(int lo, int hi);
    Real randomReal();                                                          ///< in 0..1
    Real randomReal(Real lo, Real hi) { return lo + (hi - lo) * randomReal(); } ///< in lo..hi
    Real randomSignedReal() { return randomReal(-1, 1); }                       ///< in -1..1
    int randomSign() { return random() % 2 == 1 ? 1 : -1; }                     ///< -1 or 1
    /// TRUE with the given probability.
    BOOL randomBOOL(Real weight = 0.5f) { return randomReal() < weight || weight >= 1; }
    COLORREF randomColor() { return random() & 0xFFFFFFU; }   ///< any colour
    BYTE randomByte() { return static_cast<BYTE>(random()); } ///< in 0..255
    /// In 0..n-1.
    unsigned short randomShort(unsigned short n) { return static_cast<unsigned short>(random(n)); }

    void randomUnitPair(Real* px, Real* py);                   ///< on the unit circle
    void randomUnitDiskPair(Real* px, Real* py);               ///< inside it
    void randomUnitTriple(Real* px, Real* py, Real* pz);       ///< on the unit sphere
    void randomUnitSphereTriple(Real* px, Real* py, Real* pz); ///< inside it

    /// A value in lo..hi, within `strength` of that range from `base`. Strength 1 forgets the base.
    Real mutate(Real base, Real lo, Real hi, Real strength);
    /// The same, for whole numbers.
    template <std::integral Integer> int mutate(Integer base, int lo, int hi, Real strength) {
        return mutateInteger(static_cast<int>(base), lo, hi, strength);
    }
    /// Mutates red, green and blue apart.
    COLORREF mutateColor(COLORREF base, Real strength);
    void Serialize(CArchive& ar) { ar.transfer(_seed, _state); } ///< stores or loads it

private:
    int mutateInteger(int base, int lo, int hi, Real strength);

    std::uint32_t _seed;
    std::uint32_t _state;
};
