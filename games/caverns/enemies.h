// The enemies. A map makes them: see the object layer of any .tmx file in the assets folder.
#pragma once

#include "games/caverns/miner.h"

/// It hurts a miner who walks into it, and is beaten by one who lands on it.
class cCritterCaveEnemy : public cCritter {
public:
    explicit cCritterCaveEnemy(cGame* pgame = nullptr) : cCritter(pgame) {}
    void onTouch(cCritter* pother) override;

protected:
    virtual void onStomp(cCritterMiner& miner);

    pop::Ref<pop::TileMap> _pmap; ///< the map that makes the enemy sets this

private:
    POP_FIELDS(cCritterCaveEnemy, cCritter, _pmap)
};

/// It walks to and fro, and turns at a wall, a drop or a crate.
class cCritterBeetle : public cCritterCaveEnemy {
public:
    explicit cCritterBeetle(cGame* pgame = nullptr, const std::string& sheet = "beetle");
    void update(CPopView* pactiveview, Real dt) override;
    void onTouch(cCritter* pother) override;

protected:
    void onStomp(cCritterMiner& miner) override;

private:
    Real _pace = -1.8f; ///< in units/s, to the right; a property "pace" in the map changes it
    POP_FIELDS(cCritterBeetle, cCritterCaveEnemy, _pace)
};

/// It walks as a beetle does, but its spines hurt a miner who lands on it.
class cCritterHedgehog : public cCritterBeetle {
public:
    explicit cCritterHedgehog(cGame* pgame = nullptr) : cCritterBeetle(pgame, "hedgehog") {}

protected:
    void onStomp(cCritterMiner& miner) override { miner.hurtBy(*this); }

private:
    POP_FIELDS(cCritterHedgehog, cCritterBeetle)
};

/// It sleeps until it sees a miner, and then finds its way round the rock to them.
class cCritterCaveBat : public cCritterCaveEnemy {
public:
    explicit cCritterCaveBat(cGame* pgame = nullptr);
    void update(CPopView* pactiveview, Real dt) override;
    void onTouch(cCritter* pother) override;

private:
    Real _sight = 8;     ///< how far it can see, in units
    pop::Timer _fleeing; ///< After a bite it flies off, which gives the miner time to get away.
    POP_FIELDS(cCritterCaveBat, cCritterCaveEnemy, _sight, _fleeing)
};
