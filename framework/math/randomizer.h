// The book's random numbers. The same seed gives the same numbers on every machine.
#pragma once

#include "framework/base/archive.h"
#include "framework/base/real.h"
#include "framework/base/windowsnames.h"

#include <concepts>
#include <cstdint>

/// A random number generator. Use the game's own, as in `cRandomizer::pinstance()->random(1, 6)`.
/// Ask for at most one random number in an expression: C++ does not say in which order
/// `f(a(), b())` calls a and b, so two compilers could play two different games.
class cRandomizer {
public:
    /// The current game's randomizer. Use it for all that affects play, so that replays work.
    static cRandomizer* pinstance();
    /// Makes a separate generator, for decoration that must not disturb the game's random numbers.
    /// For anything that affects play, use pinstance().
    constexpr explicit cRandomizer(std::uint32_t seed = 1) : _seed(seed), _state(seed) {}

    /// Restarts the sequence from a seed. The same seed always gives the same numbers.
    void setSeed(std::uint32_t seed) { *this = cRandomizer(seed); }
    /// The seed from which the current sequence started.
    std::uint32_t getSeed() const { return _seed; }
    /// Restarts from a new seed, and returns it. The seed is this generator's next random number,
    /// and not the time, so a run can still be repeated.
    std::uint32_t randomizeSeed();

    // Each method from here to randomShort uses one number of the random sequence.
    /// Returns a random 32-bit unsigned integer.
    std::uint32_t random();
    /// Returns a random integer from 0 to n - 1, or 0 if n is 0.
    std::uint32_t random(std::uint32_t n);
    /// Returns a random integer from `lo` to `hi`, both included. They may come in either order.
    int random(int lo, int hi);
    /// Returns a random Real from 0 to 1.
    Real randomReal();
    /// Returns a random Real from `lo` to `hi`.
    Real randomReal(Real lo, Real hi) { return lo + (hi - lo) * randomReal(); }
    /// Returns a random Real from -1 to 1.
    Real randomSignedReal() { return randomReal(-1, 1); }
    /// Returns -1 or 1, at random.
    int randomSign() { return random() % 2 == 1 ? 1 : -1; }
    /// Returns TRUE with probability `weight`, from 0 (never) to 1 (always).
    BOOL randomBOOL(Real weight = 0.5f) { return randomReal() < weight || weight >= 1; }
    /// Returns a random colour.
    COLORREF randomColor() { return random() & 0xFFFFFFU; }
    /// Returns a random integer from 0 to 255.
    BYTE randomByte() { return static_cast<BYTE>(random()); }
    /// Returns a random integer from 0 to n - 1, or 0 if n is 0.
    unsigned short randomShort(unsigned short n) { return static_cast<unsigned short>(random(n)); }

    /// Sets `*px` and `*py` to a random point on the circle of radius 1 round the origin.
    void randomUnitPair(Real* px, Real* py);
    /// Sets `*px` and `*py` to a random point inside the circle of radius 1 round the origin.
    void randomUnitDiskPair(Real* px, Real* py);
    /// Sets `*px`, `*py` and `*pz` to a random point on the sphere of radius 1 round the origin.
    void randomUnitTriple(Real* px, Real* py, Real* pz);
    /// Sets `*px`, `*py` and `*pz` to a random point inside the sphere of radius 1 round the
    /// origin.
    void randomUnitSphereTriple(Real* px, Real* py, Real* pz);

    /// Returns `base` plus or minus a random amount of up to `strength * (hi - lo)`, clamped to
    /// lo..hi. With a strength of 1 or more, it ignores `base` and returns any value in lo..hi.
    Real mutate(Real base, Real lo, Real hi, Real strength);
    /// Returns an integer in lo..hi that differs from `base` by a random amount of up to
    /// `strength * (hi - lo)`, rounded. With a strength of 1 or more, it ignores `base`.
    template <std::integral Integer> int mutate(Integer base, int lo, int hi, Real strength) {
        return mutateInteger(static_cast<int>(base), lo, hi, strength);
    }
    /// Returns `base` with its red, green and blue each changed by a separate random amount. A
    /// strength of 0 changes nothing, and 1 gives any colour.
    COLORREF mutateColor(COLORREF base, Real strength);
    /// Saves or loads the seed and the place in the sequence.
    void Serialize(CArchive& ar) { ar.transfer(_seed, _state); }

private:
    int mutateInteger(int base, int lo, int hi, Real strength);

    std::uint32_t _seed;
    std::uint32_t _state;
};
