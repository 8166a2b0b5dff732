// The 3D stub: a small, complete game in a deep world, to copy and change into your own.
//
// It teaches a listener of your own, sprites that draw glut shapes in imagedraw, a riding viewer,
// and lights and shadows. Up is +z here, so the 2D view is a map.
#pragma once

#include <popkit.h>

class cGameStub3D : public cGame {
    DECLARE_SERIAL(cGameStub3D)
public:
    cGameStub3D();
    void seedCritters() override;
    void adjustGameParameters() override;
    void initializeView(CPopView* pview) override { pview->setViewMode(pop::ViewMode::ride); }
    void initializeViewpoint(cCritterViewer* pviewer) override;
    void drawBackground(cGraphics* pgraphics, int drawflags) override;
    void drawHud(pop::Hud& hud) override;

    int treasuresLeft() const;
};

/// Drives and turns as a scooter does, but stays level while it rises and dives.
class cListenerSubmarine : public cListener {
    DECLARE_SERIAL(cListenerSubmarine)
public:
    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
};

class cCritterStub3DPlayer : public cCritterArmedPlayer {
    DECLARE_SERIAL(cCritterStub3DPlayer)
public:
    explicit cCritterStub3DPlayer(cGame* pownergame = nullptr);
    void update(CPopView* pactiveview, Real dt) override;
    BOOL collide(cCritter* pother) override;
    cCritterBullet* shoot() override;
    void drawHighlight(cGraphics* /*pgraphics*/, Real /*ratio*/) override {}
};

/// An urchin, which drifts after the player and stings.
class cCritterStub3DRival : public cCritter {
    DECLARE_SERIAL(cCritterStub3DRival)
public:
    explicit cCritterStub3DRival(cGame* pownergame = nullptr);
    void die() override;
};

/// A treasure.
class cCritterStub3DProp : public cCritter {
    DECLARE_SERIAL(cCritterStub3DProp)
public:
    explicit cCritterStub3DProp(cGame* pownergame = nullptr);
};

class cSpriteSubmarine : public cSprite {
    DECLARE_SERIAL(cSpriteSubmarine)
public:
    void imagedraw(cGraphics* pgraphics, int drawflags) override;
};

class cSpriteUrchin : public cSprite {
    DECLARE_SERIAL(cSpriteUrchin)
public:
    void imagedraw(cGraphics* pgraphics, int drawflags) override;
};

class cSpriteTreasure : public cSprite {
    DECLARE_SERIAL(cSpriteTreasure)
public:
    enum Shape : int { TEAPOT, RING, GEM, SHAPECOUNT };

    explicit cSpriteTreasure(Shape shape = TEAPOT) : _shape(shape) {}
    void copy(cSprite* psprite) override;
    void Serialize(CArchive& ar) override;
    void imagedraw(cGraphics* pgraphics, int drawflags) override;

private:
    Shape _shape;
};
