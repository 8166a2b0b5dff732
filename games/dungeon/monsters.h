// The three monsters. Each sleeps until it sees the knight, and then finds its way to him.
#pragma once

#include "games/dungeon/thing.h"

/// What all the monsters do. Frame 0 shows one asleep, and a subclass adds the clip "chase".
class cCritterFoe : public cCritterDungeonThing {
public:
    static constexpr Real SIGHT = 7.5f; ///< in tiles

    explicit cCritterFoe(cGame* pownergame = nullptr, const std::string& picture = "skeleton");
    void update(CPopView* pactiveview, Real dt) override;
    void onTouch(cCritter* pother) override;
    void onStruck(const cVector& direction) override;
    void die() override;
    bool isAwake() const { return _awake; }

protected:
    /// Called in each tick in which it is awake and not reeling, after its forces have acted.
    virtual void hunt() {}
    /// Overrules its forces for this tick, and slows it to a stop.
    void brake() { setAcceleration(-7 * velocity()); }

    COLORREF _remains = CN_WHITE; ///< the colour of the particles that a blow knocks out of it

private:
    void wake();
    void knockBack(const cVector& velocity);

    bool _awake = false;
    pop::Timer _reeling; ///< While it runs, the monster neither hurts nor can be hurt.
    POP_FIELDS(cCritterFoe, cCritterDungeonThing, _awake, _reeling, _remains)
};

/// It marches straight at the knight, and takes three blows.
class cCritterSkeleton : public cCritterFoe {
public:
    explicit cCritterSkeleton(cGame* pownergame = nullptr);
    POP_FIELDS(cCritterSkeleton, cCritterFoe)
};

/// It is fast and weaves from side to side, but one blow kills it.
class cCritterDungeonBat : public cCritterFoe {
public:
    explicit cCritterDungeonBat(cGame* pownergame = nullptr);

private:
    void hunt() override;
    POP_FIELDS(cCritterDungeonBat, cCritterFoe)
};

/// It walks only until it has a clear shot, and then stands and casts bolts.
class cCritterWarlock : public cCritterFoe {
public:
    explicit cCritterWarlock(cGame* pownergame = nullptr);
    DungeonLight light() const override { return {2, RGB(40, 110, 40)}; }

private:
    void hunt() override;

    pop::Timer _casting;
    POP_FIELDS(cCritterWarlock, cCritterFoe, _casting)
};

/// A warlock's shot. The sword sends it back, and then it hurts monsters instead.
class cCritterBolt : public cCritterDungeonThing {
public:
    static constexpr Real SPEED = 6; ///< tiles a second

    explicit cCritterBolt(cGame* pownergame = nullptr);
    void update(CPopView* pactiveview, Real dt) override;
    void onTouch(cCritter* pother) override;
    void onStruck(const cVector& direction) override;
    void die() override;
    DungeonLight light() const override { return {3, RGB(90, 255, 90)}; }

private:
    bool _returned = false;
    POP_FIELDS(cCritterBolt, cCritterDungeonThing, _returned)
};
