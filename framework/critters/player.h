#pragma once

#include "framework/critters/armed.h"

/// Space fires. With the Shoot cursor, so does a click, toward the pointer.
/// No key moves it until it is given a listener.
class cCritterArmedPlayer : public cCritterArmed {
    DECLARE_SERIAL(cCritterArmedPlayer)
public:
    static inline int PLAYERHEALTH = 10; ///< after reset, unless setHealth gave it a first health
    static inline Real DENSITY = 5;      ///< for a subclass to pass to setDensity
    static inline CString DAMAGESOUND = "BONK";

    explicit cCritterArmedPlayer(cGame* pownergame = nullptr); ///< a red triangle
    void copy(cCritter* pcritter) override;
    void reset() override;
    void feellistener(Real dt) override;
    BOOL collide(cCritter* pother) override;
    int damage(int hitstrength) override;
    /// Adds its own forward speed to the bullet's.
    cCritterBullet* shoot() override;
    void draw(cGraphics* pgraphics, int drawflags = 0) override;

    BOOL sensitive() const { return _sensitive; } ///< it starts off
    /// If it is sensitive, bumping into anything but a wall costs 1 health.
    void setSensitive(BOOL sensitive) { _sensitive = sensitive; }
    void Serialize(CArchive& ar) override;

protected:
    BOOL _sensitive = FALSE;
};

/// The player that every game starts with.
class cCritterPlayer : public cCritterArmedPlayer {
    DECLARE_SERIAL(cCritterPlayer)
public:
    /// Pass it to cGame::setPlayer.
    explicit cCritterPlayer(cGame* pownergame = nullptr) : cCritterArmedPlayer(pownergame) {}
};
