// The hero. With two players, there are two of these.
#pragma once

#include "games/caverns/looks.h"

class cGameCaverns;

/// The built-in platformer keys, with a sound and some dust for each jump.
class cListenerMiner : public pop::ListenerPlatformer {
public:
    cListenerMiner() : ListenerPlatformer({.speed = 7, .jumpHeight = 3.4f}) {}
    void listen(Real dt, cCritter* pcritter) override;

protected:
    void onJump(cCritter* pcritter) override;

private:
    POP_FIELDS(cListenerMiner, pop::ListenerPlatformer)
};

class cCritterMiner : public cCritter {
public:
    static constexpr Real GRAVITY = 42; ///< in units/s²

    explicit cCritterMiner(cGame* pgame = nullptr, const std::string& sheet = "miner1");
    void reset() override;
    void update(CPopView* pactiveview, Real dt) override;
    int collidesWith(cCritter* pother) override;

    cGameCaverns& game() const;
    cVector feet() const { return position() - cVector(0, 0.5f); }
    /// For a moment after it is hurt, a miner blinks, and passes through enemies.
    bool isBlinking() const { return _blinking.running(); }

    /// It ignores its keys at the door, and for a moment after it comes back to a torch. Otherwise
    /// a key that is still held would run it straight into the same pit.
    bool isStandingStill() const;

    /// Puts it at rest in another place.
    void appearAt(const cVector& place);
    /// Throws it up by this many units.
    void launch(Real height);
    /// Bounces it off an enemy's back. It goes higher if the jump key is down.
    void rebound() { launch(_holdingjump ? 4 : 1.5f); }
    /// Costs a heart, unless it is blinking, and knocks it away from the attacker.
    void hurtBy(const cCritter& attacker);
    /// Costs a heart, and sends it back to the last torch.
    void perish();

private:
    void chooseClip();

    pop::Timer _blinking;
    pop::Timer _dazed;
    Real _fallspeed = 0; ///< in the tick before this one
    bool _holdingjump = false;
    POP_FIELDS(cCritterMiner, cCritter, _blinking, _dazed, _fallspeed, _holdingjump)
};
