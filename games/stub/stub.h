// The stub: a small, complete game to copy and change into your own.
//
// It teaches the usual cast: a player, rivals that shoot, props to collect, and a bullet for each
// side. It alone keeps to the book's style, with DECLARE_SERIAL, Serialize and collide, so that it
// can be read beside the book. The other samples use POP_FIELDS.
#pragma once

#include <popkit.h>

class cGameStub : public cGame {
    DECLARE_SERIAL(cGameStub)
public:
    static constexpr int LEVELS = 3;

    cGameStub();
    void Serialize(CArchive& ar) override;
    void seedCritters() override;
    void adjustGameParameters() override;
    void initializeView(CPopView* pview) override;
    void initializeViewpoint(cCritterViewer* pviewer) override;
    void drawHud(pop::Hud& hud) override;

private:
    int _rivalcount = 3; ///< on the first level; each later one has two more
};

class cCritterStubPlayer : public cCritterArmedPlayer {
    DECLARE_SERIAL(cCritterStubPlayer)
public:
    explicit cCritterStubPlayer(cGame* pownergame = nullptr);
    BOOL collide(cCritter* pother) override;
};

class cCritterStubPlayerBullet : public cCritterBullet {
    DECLARE_SERIAL(cCritterStubPlayerBullet)
public:
    cCritterStubPlayerBullet();
    void initialize(cCritterArmed* pshooter) override;
};

class cCritterStubRival : public cCritterArmedRobot {
    DECLARE_SERIAL(cCritterStubRival)
public:
    explicit cCritterStubRival(cGame* pownergame = nullptr);
    void die() override;
};

class cCritterStubRivalBullet : public cCritterBulletSilver {
    DECLARE_SERIAL(cCritterStubRivalBullet)
public:
    cCritterStubRivalBullet();
};

class cCritterStubProp : public cCritter {
    DECLARE_SERIAL(cCritterStubProp)
public:
    explicit cCritterStubProp(cGame* pownergame = nullptr);
    void die() override;
};
