// Lesson 5. When two critters touch, each has its onTouch called. Steer with the arrow keys, and
// eat the bubbles that are smaller than you.
#include <popkit.h>

class cCritterEater : public cCritter {
public:
    explicit cCritterEater(cGame* pownergame) : cCritter(pownergame) {
        psprite()->setColorStyle(pop::neon(pop::palette::mint));
        setListener(new cListenerArrow);
    }

    // By the time that Popkit calls this, it has bounced the two critters apart already.
    void onTouch(cCritter* pother) override {
        if (pother->radius() >= radius()) return;
        setRadius(radius() + 0.1f * pother->radius());
        addScore(1);
        playSound("Pop");
        pother->die(); // The game deletes it once all of this tick's touches are over.
    }
};

class cGameEater : public cGame {
public:
    cGameEater() { setPlayer(new cCritterEater(this)); }

    void seedCritters() override {
        for (int count = 0; count < 25; ++count) {
            auto* pbubble = new cCritter(this);
            pbubble->psprite()->setColorStyle(pop::neon(pop::palette::violet));
            pbubble->setRadius(0.15f + 0.025f * count);
            pbubble->moveToMoveboxEdge(0.3f);
            pbubble->randomizeVelocity(1);
        }
    }
};

int main(int argc, char** argv) {
    return pop::run<cGameEater>(argc, argv);
}
