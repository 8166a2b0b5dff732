// Another right answer: a flag for its side and a store of patience are all that it remembers.
// The mind of a sentry. brief.md says what it must do.
#pragma once

#include <popkit.h>

class cListenerSentry : public cListener {
public:
    static constexpr Real WIDTH = 0.9f;   ///< The width of a sentry's box, in units.
    static constexpr Real HEIGHT = 0.8f;  ///< The height of that box, in units.
    static constexpr Real WALKSPEED = 2;  ///< Its speed while it paces, in units/s.
    static constexpr Real CHASESPEED = 6; ///< Its speed in a chase, in units/s.
    static constexpr Real RANGE = 5;      ///< How far it can see, in units.
    static constexpr Real CONE = 0.9f;    ///< The cosine of 26 degrees, which is half of its beam.
    static constexpr Real PATIENCE = 2;   ///< The seconds for which it chases what it cannot see.

    explicit cListenerSentry(pop::TileMap* pmap = nullptr) : _pmap(pmap) {}

    void listen(Real dt, cCritter* pcritter) override;

    /// The way that the sentry is looking: 1 for right, and -1 for left.
    int facing() const;
    /// Whether it is chasing the player, even if a wall or a drop is holding it up.
    bool isChasing() const;

private:
    /// Whether a sentry whose centre is at `eye` can see the point `target`.
    bool sees(const cVector& eye, const cVector& target) const;
    /// Whether a sentry that stands at `here` can go on the way that it faces.
    bool canGoOn(const cVector& here) const;
    /// Each of these turns the sentry if it must, and returns the speed at which it should go.
    Real pace(const cVector& here);
    Real chase(const cVector& here, const cVector& target);

    pop::Ref<pop::TileMap> _pmap;
    bool _facesLeft = false;
    Real _patienceLeft = 0; ///< The seconds until it gives up a chase.
    POP_FIELDS(cListenerSentry, cListener, _pmap, _facesLeft, _patienceLeft)
};
