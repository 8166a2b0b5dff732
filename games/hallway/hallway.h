// Monster Hallway: hop over the wall, run up the ramp and jump through the hoop, three times.
//
// It teaches a world where +y is up, animated figures, walls as floors and ramps, a textured
// skybox, and giving a stock listener another key.
#pragma once

#include <popkit.h>

class cGameHallway : public cGame {
public:
    static constexpr int HOOPS = 3;
    static constexpr Real HOOPRADIUS = 1.6f;

    cGameHallway();
    void seedCritters() override;
    void adjustGameParameters() override;

    int worldShape() override { return SHAPE_XSCROLLER; }
    void initializeView(CPopView* pview) override { pview->setViewMode(pop::ViewMode::ride); }
    void initializeViewpoint(cCritterViewer* pviewer) override;
    void drawBackground(cGraphics* pgraphics, int drawflags) override;
    void drawHud(pop::Hud& hud) override;

    static cVector hoopCenter() { return {28, 6.6f, 0}; }
    POP_FIELDS(cGameHallway, cGame)
};

class cCritterHallwayPlayer : public cCritter {
public:
    static constexpr int FULLHEALTH = 10;

    explicit cCritterHallwayPlayer(cGame* pownergame = nullptr);
    void reset() override;
    void update(CPopView* pactiveview, Real dt) override;
    BOOL collide(cCritter* pother) override;
    void goToStart();
    POP_FIELDS(cCritterHallwayPlayer, cCritter)
};

class cCritterMonster : public cCritter {
public:
    explicit cCritterMonster(cGame* pownergame = nullptr, const cVector& position = {},
                             Real speed = 2);
    void update(CPopView* pactiveview, Real dt) override;
    int collidesWith(cCritter* pother) override;
    /// It falls over, and lies there for a moment before it goes.
    void die() override;
    POP_FIELDS(cCritterMonster, cCritter)
};
