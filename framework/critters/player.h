#pragma once

#include "framework/critters/armed.h"

/// A player with a gun. Space fires it. With the Shoot cursor, a click fires toward the pointer. No
/// key moves the player until you call setListener.
class cCritterArmedPlayer : public cCritterArmed {
    DECLARE_SERIAL(cCritterArmedPlayer)
public:
    /// The health that reset gives the player, unless setHealth was called before its first tick.
    static inline int PLAYERHEALTH = 10;
    /// A suggested density for a player. It is used only if you pass it to setDensity.
    static inline Real DENSITY = 5;
    static inline CString DAMAGESOUND = "BONK";

    /// Makes a player that looks like a red triangle.
    explicit cCritterArmedPlayer(cGame* pownergame = nullptr);
    void copy(cCritter* pcritter) override;
    void reset() override;
    void feellistener(Real dt) override;
    BOOL collide(cCritter* pother) override;
    int damage(int hitstrength) override;
    /// Fires one bullet now, and adds the player's own forward speed to the bullet's.
    cCritterBullet* shoot() override;
    void draw(cGraphics* pgraphics, int drawflags = 0) override;

    /// Whether the player is damaged by bumping into other critters. The default is FALSE.
    BOOL sensitive() const { return _sensitive; }
    /// TRUE makes the player lose 1 health when it bumps into anything but a wall. The default is
    /// FALSE.
    void setSensitive(BOOL sensitive) { _sensitive = sensitive; }
    void Serialize(CArchive& ar) override;

protected:
    BOOL _sensitive = FALSE;
};

/// The player that every game starts with.
class cCritterPlayer : public cCritterArmedPlayer {
    DECLARE_SERIAL(cCritterPlayer)
public:
    /// Makes a player. It does not become the game's player until you pass it to cGame::setPlayer.
    explicit cCritterPlayer(cGame* pownergame = nullptr) : cCritterArmedPlayer(pownergame) {}
};
