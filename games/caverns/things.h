// Everything else that a map places. To add one to a cave, draw an object in Tiled, and type the
// name of its class. The object's properties set the fields that POP_FIELDS lists.
#pragma once

#include "games/caverns/miner.h"

/// It stays where it is and blocks nothing, but does something when a miner touches it.
class cCritterCaveTrigger : public cCritter {
public:
    explicit cCritterCaveTrigger(cGame* pgame = nullptr) : cCritter(pgame) { setSolid(FALSE); }
    void onPlaced() override { setBox(_width, _height); }
    void onTouch(cCritter* pother) override;

protected:
    /// Called in every tick of the touch.
    virtual void onMiner(cCritterMiner& /*miner*/) {}

private:
    Real _width = 1; ///< the map sets these two to the size of the object
    Real _height = 1;
    POP_FIELDS(cCritterCaveTrigger, cCritter, _width, _height)
};

class cCritterCaveCoin : public cCritterCaveTrigger {
public:
    explicit cCritterCaveCoin(cGame* pgame = nullptr);

private:
    void onMiner(cCritterMiner& miner) override;
    POP_FIELDS(cCritterCaveCoin, cCritterCaveTrigger)
};

/// It is worth ten coins, and gives back a heart.
class cCritterCaveGem : public cCritterCaveTrigger {
public:
    explicit cCritterCaveGem(cGame* pgame = nullptr);

private:
    void onMiner(cCritterMiner& miner) override;
    POP_FIELDS(cCritterCaveGem, cCritterCaveTrigger)
};

/// It is invisible, and lies over the tiles that show spikes or lava.
class cCritterHazard : public cCritterCaveTrigger {
public:
    explicit cCritterHazard(cGame* pgame = nullptr);

private:
    void onMiner(cCritterMiner& miner) override { miner.perish(); }
    POP_FIELDS(cCritterHazard, cCritterCaveTrigger)
};

/// A mushroom that throws up whoever comes down on it.
class cCritterSpring : public cCritterCaveTrigger {
public:
    explicit cCritterSpring(cGame* pgame = nullptr);

private:
    void onMiner(cCritterMiner& miner) override;

    Real _lift = 8; ///< how high it throws, in units
    POP_FIELDS(cCritterSpring, cCritterCaveTrigger, _lift)
};

/// A checkpoint.
class cCritterCaveTorch : public cCritterCaveTrigger {
public:
    explicit cCritterCaveTorch(cGame* pgame = nullptr);

private:
    void onMiner(cCritterMiner& miner) override;
    POP_FIELDS(cCritterCaveTorch, cCritterCaveTrigger)
};

class cCritterSign : public cCritterCaveTrigger {
public:
    explicit cCritterSign(cGame* pgame = nullptr);

private:
    void onMiner(cCritterMiner& miner) override;

    std::string _words;
    POP_FIELDS(cCritterSign, cCritterCaveTrigger, _words)
};

class cCritterCaveDoor : public cCritterCaveTrigger {
public:
    explicit cCritterCaveDoor(cGame* pgame = nullptr);

private:
    void onMiner(cCritterMiner& miner) override;
    POP_FIELDS(cCritterCaveDoor, cCritterCaveTrigger)
};

/// Boxes push each other and stack, so a crate needs only a box and some gravity.
class cCritterCrate : public cCritter {
public:
    explicit cCritterCrate(cGame* pgame = nullptr);
    void onPlaced() override { _home = position(); }
    void update(CPopView* pactiveview, Real dt) override;

private:
    cVector _home; ///< where the map put it
    POP_FIELDS(cCritterCrate, cCritter, _home)
};

/// In Tiled, it is a polyline. It goes from each corner to the next, and waits there.
class cCritterLift : public pop::Mover {
public:
    explicit cCritterLift(cGame* pgame = nullptr);
    void onPlaced() override;

private:
    std::vector<cVector> _points; ///< the map sets this to the polyline's corners
    POP_FIELDS(cCritterLift, pop::Mover, _points)
};
