// A student's classes, with listed fields.
#pragma once

#include "tests/support/support.h"

class cCritterCoin : public cCritter {
public:
    explicit cCritterCoin(cGame* pgame = nullptr) : cCritter(pgame) { setSolid(FALSE); }

    void onTouch(cCritter* pother) override {
        if (pother != pplayer()) return;
        pother->addScore(_worth);
        die();
    }

private:
    int _worth = 1;
    POP_FIELDS(cCritterCoin, cCritter, _worth)
};

/// It burns a unit of fuel in each tick in which Up is held.
struct cListenerJet : cListener {
    int fuel = 100;
    void listen(Real /*dt*/, cCritter* pcritter) override {
        if (pcritter->pgame()->pcontroller()->keyon(VK_UP)) --fuel;
    }
    POP_FIELDS(cListenerJet, cListener, fuel)
};

/// The player, with a jet, is critter 1, and a coin to its right is critter 2.
struct cGameCoins : pop::EmptyGame {
    int ticksPlayed = 0;
    pop::Ref<cCritterCoin> coin{new cCritterCoin(this)};

    cGameCoins() {
        pplayer()->setListener(new cListenerJet);
        coin->moveTo({3, 0});
    }
    void adjustGameParameters() override { ++ticksPlayed; }
    POP_FIELDS(cGameCoins, pop::EmptyGame, ticksPlayed, coin)
};
