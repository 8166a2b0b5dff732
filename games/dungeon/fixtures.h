// What stands in one cell of the map. A fixture that blocks the way does so by making its cell
// solid, and so the monsters' paths go round it.
#pragma once

#include "games/dungeon/thing.h"

/// It is a little larger than its cell, so that the knight touches it when he walks into the cell's
/// side.
class cCritterFixture : public cCritterDungeonThing {
public:
    explicit cCritterFixture(cGame* pownergame = nullptr, const std::string& picture = "pot");
    /// Makes its cell solid.
    void onPlaced() override;

protected:
    void clearCell() { map().setTile(position(), 0); }

private:
    POP_FIELDS(cCritterFixture, cCritterDungeonThing)
};

/// It opens for good when the knight touches it with the key of its colour.
class cCritterDoor : public cCritterFixture {
public:
    explicit cCritterDoor(cGame* pownergame = nullptr, char key = 'r');
    void onPlaced() override;
    void onTouch(cCritter* pother) override;
    char key() const { return _key; } ///< the letter of the key that opens it

private:
    char _key;
    bool _open = false;
    POP_FIELDS(cCritterDoor, cCritterFixture, _key, _open)
};

/// A touch or a blow opens it, and gives its treasure.
class cCritterChest : public cCritterFixture {
public:
    explicit cCritterChest(cGame* pownergame = nullptr);
    void onTouch(cCritter* pother) override;
    void onStruck(const cVector& /*direction*/) override { open(); }

private:
    void open();

    bool _open = false;
    POP_FIELDS(cCritterChest, cCritterFixture, _open)
};

/// A blow breaks it, and leaves loot.
class cCritterPot : public cCritterFixture {
public:
    explicit cCritterPot(cGame* pownergame = nullptr) : cCritterFixture(pownergame, "pot") {}
    void onStruck(const cVector& direction) override;
    POP_FIELDS(cCritterPot, cCritterFixture)
};

/// A torch on a wall, or a brazier on the floor.
class cCritterTorch : public cCritterFixture {
public:
    explicit cCritterTorch(cGame* pownergame = nullptr, bool onWall = true);
    void update(CPopView* pactiveview, Real dt) override;
    DungeonLight light() const override;
    POP_FIELDS(cCritterTorch, cCritterFixture)
};

/// Spikes that shoot up every two seconds, and hurt the knight and the monsters alike.
class cCritterTrap : public cCritterDungeonThing {
public:
    explicit cCritterTrap(cGame* pownergame = nullptr);
    void animate(Real dt) override;
    void onTouch(cCritter* pother) override;
    /// Seconds until the spikes are up, or 0 while they are.
    Real secondsLeft() const { return std::max(1.4f - std::fmod(age(), 2.0f), 0.0f); }
    POP_FIELDS(cCritterTrap, cCritterDungeonThing)
};
