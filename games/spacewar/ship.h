#pragma once

#include <popkit.h>

/// The player. cListenerSpaceship flies it, and its base class fires its gun.
class cCritterArmedPlayerSpacewar : public cCritterArmedPlayer {
public:
    static constexpr int FULLHEALTH = 10;
    static constexpr int POINTSPERREPAIR = 2500;

    explicit cCritterArmedPlayerSpacewar(cGame* pownergame = nullptr);

    void reset() override;
    void update(CPopView* pactiveview, Real dt) override;
    cCritterBullet* shoot() override;
    void addScore(int points) override;
    int damage(int hitstrength) override;
    void die() override;
    void draw(cGraphics* pgraphics, int drawflags) override;
    /// An armed player has a ring round it. This one's shows only while it cannot be hurt.
    void drawHighlight(cGraphics* pgraphics, Real ratio) override;

private:
    bool _thrusting = false;
    pop::Timer _rumble; ///< until the engine's sound may play again
    POP_FIELDS(cCritterArmedPlayerSpacewar, cCritterArmedPlayer, _thrusting, _rumble)
};

/// The player's bullet.
class cCritterBulletSpacewar : public cCritterBullet {
public:
    cCritterBulletSpacewar();
    /// A bullet would inherit the ship's drag, and soon stop.
    void copyPhysicsForces(cCritter* /*pshooter*/) override {}
    void update(CPopView* pactiveview, Real dt) override;
    POP_FIELDS(cCritterBulletSpacewar, cCritterBullet)
};
