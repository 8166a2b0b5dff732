#pragma once

#include <popkit.h>

class cGameDungeon;

/// A pool of light round a critter. See torchlight.cpp.
struct DungeonLight {
    Real radius = 0; ///< in tiles; 0 means that the critter gives no light
    COLORREF color = CN_WHITE;
    Real glow = 0.35f;         ///< how strongly its colour shows, from 0 to 1
    bool castsShadows = false; ///< whether walls stop it
};

/// The base of every critter in the dungeon. It shows a sprite sheet, and starts out not solid.
class cCritterDungeonThing : public cCritter {
public:
    /// `picture` names a .png file in the assets folder, whose frames are `pixels` wide and high.
    explicit cCritterDungeonThing(cGame* pownergame = nullptr, const std::string& picture = "pot",
                                  int pixels = 16);

    /// Puts it in front of whatever stands higher up the screen.
    void animate(Real dt) override;
    /// Called while the sword touches it. `direction` is a unit vector that points away from the
    /// knight.
    virtual void onStruck(const cVector& /*direction*/) {}
    virtual DungeonLight light() const { return {}; }

protected:
    cGameDungeon& dungeon() const;
    pop::TileMap& map() const;
    pop::SpriteSheet& sheet();
    /// Whether no wall, door or piece of furniture stands between their centres.
    bool canSee(const cCritter& other) const;
    /// Throws out a handful of particles.
    void puff(COLORREF color, int count = 14) const;

    Real _elevation = 0; ///< It is drawn as if it stood this many tiles lower on the screen.

private:
    POP_FIELDS(cCritterDungeonThing, cCritter, _elevation)
};
