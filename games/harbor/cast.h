// The harbor's critters, and the controllers that move them.
#pragma once

#include <popkit.h>

/// The stock ground controller, with a jump.
class cWalkController : public OkGroundController {
public:
    cWalkController() : OkGroundController(7) {}
    void update(float dt, const OkInputState& input, OkObject& controlled) override;
    pop::KeyHints keyHints() const override {
        return {{{VK_W, VK_A, VK_S, VK_D}, "walk"}, {{VK_SPACE}, "jump"}};
    }
    POP_FIELDS(cWalkController, OkGroundController)
};

/// A controller of one's own: it gathers speed, and steers only while it rolls.
class cDriveController : public OkAvatarController {
public:
    void update(float dt, const OkInputState& input, OkObject& controlled) override;
    pop::KeyHints keyHints() const override {
        return {{{VK_W, VK_S}, "speed up and brake"}, {{VK_A, VK_D}, "steer"}};
    }
    POP_FIELDS(cDriveController, OkAvatarController)
};

/// The stock third-person camera, which the arrows turn too.
class cCameraChase : public OkThirdPersonCamera {
public:
    cCameraChase() : OkThirdPersonCamera("third", 800, 600, 11, 1.2f) {}
    void listen(float dt, const cController& controller) override;
    POP_FIELDS(cCameraChase, OkThirdPersonCamera)
};

/// The walker, or the car. Both fall, and neither bounces.
class cCritterTraveller : public cCritter {
public:
    explicit cCritterTraveller(cGame* pownergame = nullptr, cSprite* psprite = nullptr,
                               Real radius = 1);
    void animate(Real dt) override;
    /// Stops it, and puts it there, facing that many radians from north toward west.
    void setDown(const cVector& place, Real heading);
    POP_FIELDS(cCritterTraveller, cCritter)
};

class cCritterStar : public cCritter {
public:
    /// If it has a collector, nothing else can take it.
    explicit cCritterStar(cGame* pownergame = nullptr, const cVector& place = {},
                          cCritter* pcollector = nullptr);
    int collidesWith(cCritter* /*pother*/) override { return cCollider::DONTCOLLIDE; }
    void update(CPopView* pactiveview, Real dt) override;
    void draw(cGraphics* pgraphics, int drawflags) override;
    POP_FIELDS(cCritterStar, cCritter)
};

/// Each look is drawn by its own function in sprites.cpp.
class cSpriteHarbor : public cSprite {
public:
    enum class Look : std::uint8_t { block, house, car, ferry, lift, carousel };

    /// `size` is that of the wall that wears it.
    explicit cSpriteHarbor(Look look = Look::block, COLORREF color = CN_WHITE,
                           const cVector& size = {2, 2, 2});
    void imagedraw(cGraphics* pgraphics, int drawflags) override;

private:
    Look _look;
    cVector _size;
    POP_FIELDS(cSpriteHarbor, cSprite, _look, _size)
};
