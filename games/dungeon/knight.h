// The player, the listener that moves him, and his sword.
#pragma once

#include "games/dungeon/thing.h"

class cCritterKnight : public cCritterDungeonThing {
public:
    static constexpr int HEARTS = 5;
    static constexpr Real SPEED = 5.5f; ///< tiles a second

    explicit cCritterKnight(cGame* pownergame = nullptr);
    void reset() override;
    void update(CPopView* pactiveview, Real dt) override;
    void animate(Real dt) override;
    /// The player is never deleted. The game sees that his health is 0, and ends.
    void die() override {}
    DungeonLight light() const override { return {.radius = 7.5f, .glow = 0}; }

    /// `direction` is at most 1 long, and zero to stand still.
    void walk(const cVector& direction);
    /// It does nothing until the last swing is over.
    void swing();
    /// Takes a heart and throws him back from a place, unless he was hurt a moment ago.
    void hurt(const cVector& source);
    /// The unit vector along which he last walked.
    cVector facing() const { return _facing; }

    /// A key is known by its letter on the map. He keeps it, and it opens every door of its colour.
    void takeKey(char letter) { _keys += letter; }
    bool hasKey(char letter) const { return _keys.find(letter) != std::string::npos; }

private:
    cVector _facing;
    std::string _keys;
    pop::Timer _swinging;
    pop::Timer _reeling; ///< While it runs, he slides back from a blow and cannot walk.
    pop::Timer _safe;    ///< While it runs, he blinks and cannot be hurt.
    POP_FIELDS(cCritterKnight, cCritterDungeonThing, _facing, _keys, _swinging, _reeling, _safe)
};

/// The arrows, W A S D or a stick walk, and Space swings the sword.
class cListenerKnight : public cListener {
public:
    void listen(Real dt, cCritter* pcritter) override;
    pop::KeyHints keyHints(cCritter* pcritter) const override;
    POP_FIELDS(cListenerKnight, cListener)
};

/// One swing. It stays with the knight, and strikes what is in the half circle in front of him.
class cCritterSword : public cCritterDungeonThing {
public:
    static constexpr Real REACH = 1.8f; ///< from the knight's centre to a target's, in tiles

    explicit cCritterSword(cGame* pownergame = nullptr);
    void update(CPopView* pactiveview, Real dt) override;
    void onTouch(cCritter* pother) override;
    POP_FIELDS(cCritterSword, cCritterDungeonThing)
};
