// The 3D stub: a small, complete game in a deep world, to copy and change into your own.
//
// It teaches a listener of your own, sprites that draw glut shapes in imagedraw, a riding viewer,
// and lights and shadows. Up is +z here, so the 2D view is a map.
#pragma once

#include <popkit.h>

class cGameStub3D : public cGame {
public:
    cGameStub3D();
    void seedCritters() override;
    void adjustGameParameters() override;
    void initializeView(CPopView* pview) override { pview->setViewMode(pop::ViewMode::ride); }
    void initializeViewpoint(cCritterViewer* pviewer) override;
    void drawBackground(cGraphics* pgraphics, int drawflags) override;
    void drawHud(pop::Hud& hud) override;

    int treasuresLeft() const;
    POP_FIELDS(cGameStub3D, cGame)
};

/// Drives and turns as a scooter does, but stays level while it rises and dives.
class cListenerSubmarine : public cListener {
public:
    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
    POP_FIELDS(cListenerSubmarine, cListener)
};

class cCritterStub3DPlayer : public cCritterArmedPlayer {
public:
    explicit cCritterStub3DPlayer(cGame* pownergame = nullptr);
    void update(CPopView* pactiveview, Real dt) override;
    BOOL collide(cCritter* pother) override;
    cCritterBullet* shoot() override;
    void drawHighlight(cGraphics* /*pgraphics*/, Real /*ratio*/) override {}
    POP_FIELDS(cCritterStub3DPlayer, cCritterArmedPlayer)
};

/// An urchin, which drifts after the player and stings.
class cCritterStub3DRival : public cCritter {
public:
    explicit cCritterStub3DRival(cGame* pownergame = nullptr);
    void die() override;
    POP_FIELDS(cCritterStub3DRival, cCritter)
};

/// A treasure.
class cCritterStub3DProp : public cCritter {
public:
    explicit cCritterStub3DProp(cGame* pownergame = nullptr);
    POP_FIELDS(cCritterStub3DProp, cCritter)
};

class cSpriteSubmarine : public cSprite {
public:
    void imagedraw(cGraphics* pgraphics, int drawflags) override;
    POP_FIELDS(cSpriteSubmarine, cSprite)
};

class cSpriteUrchin : public cSprite {
public:
    void imagedraw(cGraphics* pgraphics, int drawflags) override;
    POP_FIELDS(cSpriteUrchin, cSprite)
};

class cSpriteTreasure : public cSprite {
public:
    enum Shape : int { TEAPOT, RING, GEM, SHAPECOUNT };

    explicit cSpriteTreasure(Shape shape = TEAPOT) : _shape(shape) {}
    void imagedraw(cGraphics* pgraphics, int drawflags) override;

private:
    Shape _shape;
    POP_FIELDS(cSpriteTreasure, cSprite, _shape)
};
