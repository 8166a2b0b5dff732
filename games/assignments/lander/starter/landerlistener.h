// The listener that flies the lander. It is finished, and brief.md gives its rules.
#pragma once

#include <popkit.h>

#include <functional>

/// What every lander's listener offers, right or faulty. Your tests see it only through this class.
class cListenerLander : public cListener {
public:
    /// The fuel that is left, in litres.
    virtual Real fuel() const = 0;
    /// Changes the fuel that is left. The tank holds from 0 to 100 litres.
    virtual void setFuel(Real litres) = 0;
};

/// The listener that the game uses.
class cListenerLanderStandard : public cListenerLander {
public:
    Real fuel() const override { return _fuel; }
    void setFuel(Real litres) override { _fuel = std::clamp(litres, 0.0f, TANK); }

    void listen(Real dt, cCritter* pcritter) override {
        const cController* pkeys = pcritter->pgame()->pcontroller();
        if (pkeys->keyonplainsingle(VK_SPACE) && _fuel >= BOOSTCOST) {
            pcritter->setVelocity(pcritter->velocity() + cVector(0, BOOST));
            setFuel(_fuel - BOOSTCOST);
        }
        if (_fuel <= 0) return;

        if (pkeys->keyonplain(VK_UP)) {
            pcritter->addAcceleration(cVector(0, ENGINETHRUST));
            setFuel(_fuel - ENGINEBURN * dt);
        }
        const bool left = pkeys->keyonplain(VK_LEFT);
        const bool right = pkeys->keyonplain(VK_RIGHT);
        if (left != right) {
            pcritter->addAcceleration(cVector(left ? -JETTHRUST : JETTHRUST, 0));
            setFuel(_fuel - JETBURN * dt);
        }
    }

private:
    static constexpr Real TANK = 100;       ///< The most fuel, in litres.
    static constexpr Real ENGINETHRUST = 4; ///< The engine's acceleration, in units/s².
    static constexpr Real ENGINEBURN = 10;  ///< The fuel that the engine burns, in litres/s.
    static constexpr Real JETTHRUST = 2;    ///< A side jet's acceleration, in units/s².
    static constexpr Real JETBURN = 3;      ///< The fuel that a side jet burns, in litres/s.
    static constexpr Real BOOST = 2;        ///< The upward velocity that a boost adds, in units/s.
    static constexpr Real BOOSTCOST = 15;   ///< The fuel that a boost takes, in litres.

    Real _fuel = TANK;
    POP_FIELDS(cListenerLanderStandard, cListenerLander, _fuel)
};

/// Call `newLanderListener()` to get a new listener to test. This is a variable that holds a
/// function, so the marking tests can replace it with one that makes a faulty listener.
inline std::function<cListenerLander*()> newLanderListener = [] {
    return new cListenerLanderStandard;
};
