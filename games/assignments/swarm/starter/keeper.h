// The keeper of the lamp, who is the player, and the oil that feeds the lamp.
#pragma once

#include "gnats.h"

/// A drop of oil. It shrinks as it ages, and has dried up after DRYTIME.
class cCritterOil : public cCritter {
public:
    static constexpr Real DRYTIME = 8; ///< In seconds.

    explicit cCritterOil(cGame* pownergame = nullptr);
    void update(CPopView* pview, Real dt) override;

    POP_FIELDS(cCritterOil, cCritter)
};

/// The keeper's beam locks on to the nearest gnat within its reach, and stays on that gnat until it
/// is dead or out of reach. Each drop of oil that the keeper touches lengthens the reach, and gives
/// back 1 health.
class cCritterKeeper : public cCritter {
public:
    static constexpr int FULLHEALTH = 10;
    static constexpr Real BURNTIME = 0.15f;   ///< The seconds that the beam takes to kill a gnat.
    static constexpr Real OILREACH = 0.4f;    ///< The units of reach that a drop of oil adds.
    static constexpr Real FLASHRADIUS = 4.5f; ///< In units.
    static constexpr Real RECHARGETIME = 4;   ///< The seconds from one flash to the next.

    explicit cCritterKeeper(cGame* pownergame = nullptr);
    void update(CPopView* pview, Real dt) override;
    void onTouch(cCritter* pother) override;
    /// The keeper stays in the game with no health, so that the game can show how it ended.
    void die() override { playSound("Crunch"); }

    /// If the lamp is charged, this uses up the charge, and kills every gnat within FLASHRADIUS. If
    /// it kills any, it leaves one drop of oil at the mean of their positions.
    void flash();
    /// From 0, just after a flash, to 1, when the lamp is charged.
    Real charge() const { return 1 - _recharge.secondsLeft() / RECHARGETIME; }
    /// The length of the beam, in units.
    Real reach() const { return _reach; }
    /// The gnat that the beam is on, or null. It is never a gnat that has left the game.
    cCritter* pprey() const { return _pprey; }

private:
    void aim();

    cCritter* _pprey = nullptr;
    Real _reach = 2.5f;
    pop::Timer _burn;
    pop::Timer _recharge;
    POP_FIELDS(cCritterKeeper, cCritter, _burn, _recharge)
};
