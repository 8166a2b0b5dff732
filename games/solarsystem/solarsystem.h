// Solar System: fly in the sun's gravity, and shoot the comets before they reach the Earth.
//
// It teaches the inverse-square force, circular orbits, bullets that inherit their shooter's
// gravity, and looking ahead by running the same sums as a tick does.
#pragma once

#include "games/spacewar/ship.h"

class cGameSpacewarSun : public cGame {
public:
    static constexpr int COMETSTOWIN = 25;
    static constexpr int EARTHHEALTH = 5;
    /// The sun's pull at a distance of 1, in units a second in each second.
    static constexpr Real SUNPULL = 70;

    cGameSpacewarSun();
    void seedCritters() override;
    void adjustGameParameters() override;
    void initializeView(CPopView* pview) override { pview->setCursor(CPopApp::_hCursorPlay); }
    void initializeViewpoint(cCritterViewer* pviewer) override;
    void drawBackground(cGraphics* pgraphics, int drawflags) override;
    void drawHud(pop::Hud& hud) override;

    int earthHealth() const { return _pearth ? _pearth->health() : 0; }
    /// Anticlockwise, and just fast enough to fall round the sun in a circle.
    static cVector orbitVelocityAt(const cVector& position);

private:
    void putInOrbit(cCritter& critter, const cVector& position);
    void drawCourse(cGraphics* pgraphics);

    pop::Ref<cCritter> _psun;
    pop::Ref<cCritter> _pearth;
    pop::Timer _untilnextcomet;
    POP_FIELDS(cGameSpacewarSun, cGame, _psun, _pearth, _untilnextcomet)
};

/// The sun, at distance 0, or a planet. It keeps to its circle, whatever hits it.
class cCritterPlanet : public cCritter {
public:
    explicit cCritterPlanet(cGame* pownergame = nullptr, const cVector& position = {},
                            Real radius = 1, COLORREF color = CN_WHITE);
    void update(CPopView* pactiveview, Real dt) override;
    /// Bullets do it no harm.
    int damage(int /*hitstrength*/) override { return 0; }
    POP_FIELDS(cCritterPlanet, cCritter)
};

class cCritterComet : public cCritter {
public:
    explicit cCritterComet(cGame* pownergame = nullptr, cCritter* pearth = nullptr);
    void update(CPopView* pactiveview, Real dt) override;
    BOOL collide(cCritter* pother) override;
    void die() override;
    POP_FIELDS(cCritterComet, cCritter)
};

/// Slower than Spacewar's, and it feels gravity, so its path bends.
class cCritterBulletSolar : public cCritterBullet {
public:
    cCritterBulletSolar();
    void update(CPopView* pactiveview, Real dt) override;
    POP_FIELDS(cCritterBulletSolar, cCritterBullet)
};
