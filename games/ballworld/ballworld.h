// Ballworld: hop along a valley, land on the balls that come bouncing down it, and reach the hoop.
//
// It teaches gravity, the Hopper listener, a viewer that tracks the player through a long world,
// and a collide that looks at how the two critters met.
#pragma once

#include <popkit.h>

class cGameBallworld : public cGame {
public:
    static constexpr int LAPS = 3;

    cGameBallworld();
    void seedCritters() override;
    void adjustGameParameters() override;
    int worldShape() override { return SHAPE_XSCROLLER; }

    void initializeViewpoint(cCritterViewer* pviewer) override;
    void drawBackground(cGraphics* pgraphics, int drawflags) override;
    void drawHud(pop::Hud& hud) override;

    cVector hoopCenter() const { return {_border.hix() - 3, _border.loy() + 4}; }

private:
    void beginLap();
    void addBall(Real x);
    POP_FIELDS(cGameBallworld, cGame)
};

class cCritterBallworldPlayer : public cCritter {
public:
    static constexpr int FULLHEALTH = 5;

    explicit cCritterBallworldPlayer(cGame* pownergame = nullptr);
    void reset() override;
    BOOL collide(cCritter* pother) override;
    POP_FIELDS(cCritterBallworldPlayer, cCritter)
};

class cCritterBall : public cCritter {
public:
    explicit cCritterBall(cGame* pownergame = nullptr, Real x = 0, Real speed = 3);
    void update(CPopView* pactiveview, Real dt) override;
    int collidesWith(cCritter* pother) override;
    POP_FIELDS(cCritterBall, cCritter)
};
