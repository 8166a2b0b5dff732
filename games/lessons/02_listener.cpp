// Lesson 2. A listener turns keys into motion. Space flaps; Left and Right steer.
#include <popkit.h>

class cListenerFlap : public cListener {
public:
    // Called 60 times a second, before the critter moves.
    void listen(Real /*dt*/, cCritter* pcritter) override {
        const cController* pkeys = pcritter->pgame()->pcontroller();

        // "single" is true only in the first tick of a press.
        if (pkeys->keyonplainsingle(VK_SPACE))
            pcritter->setVelocity(cVector(pcritter->velocity().x(), 6));

        // Without it, a key is on for as long as it is held.
        if (pkeys->keyonplain(VK_LEFT)) pcritter->addAcceleration(cVector(-6, 0));
        if (pkeys->keyonplain(VK_RIGHT)) pcritter->addAcceleration(cVector(6, 0));
    }
};

class cGameFlap : public cGame {
public:
    cGameFlap() {
        auto* pbird = new cCritter(this);
        pbird->setSprite(new cSpriteIcon(IDB_FACE));
        pbird->setListener(new cListenerFlap);
        pbird->addForce(new cForceGravity(12));
        pbird->setMaxspeed(15);
        pbird->setWrapflag(cCritter::CLAMP);
        setPlayer(pbird);
        setBackgroundBitmap(IDB_BIGSKY);
    }
    void seedCritters() override {}
};

int main(int argc, char** argv) {
    return pop::run<cGameFlap>(argc, argv);
}
