// The game that the testing lesson tests.
#pragma once

#include <popkit.h>

/// The critter runs to the right by itself. Space jumps, but only from the floor.
class cListenerRunner : public cListener {
public:
    void listen(Real /*dt*/, cCritter* pcritter) override {
        const Real floorHeight = pcritter->pgame()->border().loy() + pcritter->radius();
        const bool onFloor = pcritter->position().y() < floorHeight + 0.01f;
        const bool jumps = onFloor && pcritter->pgame()->pcontroller()->keyonplainsingle(VK_SPACE);
        pcritter->setVelocity(cVector(2, jumps ? 8 : pcritter->velocity().y()));
    }
};

class cGameRunner : public cGame {
public:
    cGameRunner() {
        auto* prunner = new cCritter(this);
        prunner->setSprite(new cSpriteIcon(IDB_FACE));
        prunner->setRadius(0.4f);
        prunner->setListener(new cListenerRunner);
        prunner->addForce(new cForceGravity(16));
        prunner->setMaxspeed(20);
        prunner->setWrapflag(cCritter::CLAMP);
        setPlayer(prunner);
        prunner->moveTo(cVector(-6, -4.4f));
        setBackgroundBitmap(IDB_BIGSKY);
    }
    void seedCritters() override {}
};
