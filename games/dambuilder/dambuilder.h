// Dambuilder: a sandbox. Move walls about to catch a stream of falling drops.
//
// It teaches walls, gravity in a wrapping world, and the cursor tools.
#pragma once

#include <popkit.h>

class cGameDambuilder : public cGame {
public:
    cGameDambuilder();
    void seedCritters() override;
    void reset() override;
    void initializeView(CPopView* pview) override;
    void initializeViewpoint(cCritterViewer* pviewer) override;
    void drawHud(pop::Hud& hud) override;

private:
    void buildWalls();
    int countHeldDrops() const;
    POP_FIELDS(cGameDambuilder, cGame)
};

class cCritterDamWall : public cCritterWall {
public:
    explicit cCritterDamWall(const cVector& enda = {-1, 0}, const cVector& endb = {1, 0},
                             cGame* pownergame = nullptr);
    void die() override;
    POP_FIELDS(cCritterDamWall, cCritterWall)
};

class cCritterDrop : public cCritter {
public:
    explicit cCritterDrop(cGame* pownergame = nullptr);
    void update(CPopView* pactiveview, Real dt) override;
    /// True once it has gone a good while without falling through the bottom.
    bool held() const { return age() - _agelastfell > 8; }

private:
    Real _agelastfell = 0;
    POP_FIELDS(cCritterDrop, cCritter, _agelastfell)
};
