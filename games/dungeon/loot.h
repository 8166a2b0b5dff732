// What the knight picks up.
#pragma once

#include "games/dungeon/thing.h"

class cCritterKnight;

/// One colour of key and door.
struct DungeonLock {
    char key;  ///< the key's letter on the map
    char door; ///< the door's
    const char* name;
    COLORREF color;
};

/// Add a row, and the map can use one more colour.
inline constexpr std::array DUNGEON_LOCKS = {DungeonLock{'r', 'R', "red", RGB(255, 96, 96)},
                                             DungeonLock{'g', 'G', "green", RGB(112, 232, 120)},
                                             DungeonLock{'b', 'B', "blue", RGB(104, 176, 255)},
                                             DungeonLock{'y', 'Y', "yellow", RGB(255, 216, 72)}};

/// The row whose key has that letter, or the first if there is none.
const DungeonLock& lockOf(char key);

/// Leaves a coin, or now and then a heart, where a monster or a pot was.
void dropLoot(cGame& game, const cVector& place);

/// It bobs up and down until the knight touches it.
class cCritterLoot : public cCritterDungeonThing {
public:
    explicit cCritterLoot(cGame* pownergame = nullptr, const std::string& picture = "gold");
    void onTouch(cCritter* pother) override;
    void animate(Real dt) override;

private:
    /// Does what this loot does. It returns false to be left lying for later.
    virtual bool giveTo(cCritterKnight& /*knight*/) { return true; }
    POP_FIELDS(cCritterLoot, cCritterDungeonThing)
};

class cCritterGold : public cCritterLoot {
public:
    explicit cCritterGold(cGame* pownergame = nullptr);

private:
    bool giveTo(cCritterKnight& knight) override;
    POP_FIELDS(cCritterGold, cCritterLoot)
};

/// It stays where it is while the knight has all his hearts.
class cCritterDungeonHeart : public cCritterLoot {
public:
    explicit cCritterDungeonHeart(cGame* pownergame = nullptr)
        : cCritterLoot(pownergame, "heart") {}

private:
    bool giveTo(cCritterKnight& knight) override;
    POP_FIELDS(cCritterDungeonHeart, cCritterLoot)
};

class cCritterKey : public cCritterLoot {
public:
    explicit cCritterKey(cGame* pownergame = nullptr, char letter = 'r');
    DungeonLight light() const override { return {2.5f, lockOf(_letter).color}; }

private:
    bool giveTo(cCritterKnight& knight) override;

    char _letter;
    POP_FIELDS(cCritterKey, cCritterLoot, _letter)
};

/// Taking it wins the game.
class cCritterCrown : public cCritterLoot {
public:
    explicit cCritterCrown(cGame* pownergame = nullptr) : cCritterLoot(pownergame, "crown") {}
    DungeonLight light() const override { return {3.5f, RGB(255, 216, 72)}; }

private:
    bool giveTo(cCritterKnight& knight) override;
    POP_FIELDS(cCritterCrown, cCritterLoot)
};
