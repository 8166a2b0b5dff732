#pragma once

#include <popkit.h>

/// It circles the player, dodges bullets, and fires shots or missiles, which can be shot down.
class cCritterUFO : public cCritterArmedRobot {
public:
    explicit cCritterUFO(cGame* pownergame = nullptr, const cVector& position = {},
                         BOOL firesmissiles = FALSE);

    cCritterBullet* shoot() override;
    void die() override;
    POP_FIELDS(cCritterUFO, cCritterArmedRobot)
};

/// A force of this game's own: it steers round another critter, at a respectful distance.
class cForceCircle : public cForceObject {
public:
    explicit cForceCircle(cCritter* pnode = nullptr) : cForceObject(pnode) {}
    cVector force(cCritter* pcritter) override;
    POP_FIELDS(cForceCircle, cForceObject)
};
