// Worms: shoot the worms to pieces, one side of a segment at a time, and eat what the rivals drop.
//
// It teaches chains of spring forces, sprites that change as a critter is hurt, an animated sprite,
// and bullets that are not weapons.
#pragma once

#include <popkit.h>

class cGameWorms : public cGame {
public:
    cGameWorms();
    void seedCritters() override;
    void adjustGameParameters() override;
    void initializeView(CPopView* pview) override;
    void drawHud(pop::Hud& hud) override;
    POP_FIELDS(cGameWorms, cGame)
};

class cCritterWormsPlayer : public cCritterArmedPlayer {
public:
    explicit cCritterWormsPlayer(cGame* pownergame = nullptr);
    BOOL collide(cCritter* pother) override;
    cCritterBullet* shoot() override;
    POP_FIELDS(cCritterWormsPlayer, cCritterArmedPlayer)
};

/// It follows the segment ahead of it. With none, it is a head, and hunts the player.
class cCritterWormSegment : public cCritter {
public:
    explicit cCritterWormSegment(cGame* pownergame = nullptr, cCritter* pahead = nullptr,
                                 COLORREF color = CN_GREEN);
    void update(CPopView* pactiveview, Real dt) override;
    int damage(int hitstrength) override;
    BOOL collide(cCritter* pother) override;
    POP_FIELDS(cCritterWormSegment, cCritter)
};

/// It flees the player, and drops food. Shots swell it until it bursts, and worms wear it away.
class cCritterWormsRival : public cCritterArmedRobot {
public:
    explicit cCritterWormsRival(cGame* pownergame = nullptr);
    using cCritterArmedRobot::aimAt;
    void aimAt(cCritter* pcritter) override;
    int damage(int hitstrength) override;
    /// Returns its value if that is the end of it.
    int grow(Real factor);
    POP_FIELDS(cCritterWormsRival, cCritterArmedRobot)
};

/// Food. It hurts nobody, and the player eats it by touching it.
class cCritterWormsRivalBullet : public cCritterBullet {
public:
    cCritterWormsRivalBullet();
    void initialize(cCritterArmed* pshooter) override;
    BOOL isTarget(cCritter* /*pcritter*/) override { return FALSE; }
    POP_FIELDS(cCritterWormsRivalBullet, cCritterBullet)
};
