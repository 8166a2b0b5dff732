// Defender3D: guard the end of a shaft against the blocks that rush down it.
//
// It teaches a world with depth, a viewer that rides behind the player, a skybox, and a sprite
// that draws itself.
#pragma once

#include <popkit.h>

class cGameDefender3D : public cGame {
public:
    static constexpr int GOAL = 400;

    cGameDefender3D();
    void seedCritters() override;
    void adjustGameParameters() override;
    BOOL upIsZ() override { return FALSE; }
    void initializeView(CPopView* pview) override;
    void initializeViewpoint(cCritterViewer* pviewer) override;
    void drawBackground(cGraphics* pgraphics, int drawflags) override;
    void drawHud(pop::Hud& hud) override;

private:
    pop::Timer _spacing; ///< until another block may start
    POP_FIELDS(cGameDefender3D, cGame, _spacing)
};

/// A ring round the nose's axis, so that the viewer can aim through it.
class cSpriteRing : public cSprite {
public:
    void imagedraw(cGraphics* pgraphics, int drawflags) override;
    POP_FIELDS(cSpriteRing, cSprite)
};

class cCritterDefender3DPlayer : public cCritterArmedPlayer {
public:
    explicit cCritterDefender3DPlayer(cGame* pownergame = nullptr);
    void reset() override;
    void feellistener(Real dt) override;
    cCritterBullet* shoot() override;
    BOOL collide(cCritter* pother) override;
    /// In place of the usual ring, it draws sights down the line of fire.
    void drawHighlight(cGraphics* pgraphics, Real ratio) override;
    POP_FIELDS(cCritterDefender3DPlayer, cCritterArmedPlayer)
};

class cCritterDefender3DProp : public cCritter {
public:
    explicit cCritterDefender3DProp(cGame* pownergame = nullptr, Real speed = 4);
    void update(CPopView* pactiveview, Real dt) override;
    BOOL collide(cCritter* /*pother*/) override { return FALSE; } // nothing turns it aside
    void die() override;
    POP_FIELDS(cCritterDefender3DProp, cCritter)
};

class cCritterDefender3DCoin : public cCritter {
public:
    explicit cCritterDefender3DCoin(cGame* pownergame = nullptr, const cVector& position = {});
    int collidesWith(cCritter* pother) override;
    POP_FIELDS(cCritterDefender3DCoin, cCritter)
};
