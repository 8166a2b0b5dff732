// Lesson 15. This game has a bug. Fly to the suns with the arrows: each should make the saucer a
// little heavier, but after three it cannot take off. Press F12, and ask the inspector why.
#include <popkit.h>

class cListenerLift : public cListener {
public:
    void listen(Real /*dt*/, cCritter* pcritter) override {
        const cController* pkeys = pcritter->pgame()->pcontroller();
        if (pkeys->keyon(VK_UP)) pcritter->addAcceleration(cVector(0, 10));
        if (pkeys->keyon(VK_LEFT)) pcritter->addAcceleration(cVector(-6, 0));
        if (pkeys->keyon(VK_RIGHT)) pcritter->addAcceleration(cVector(6, 0));
    }
    pop::KeyHints keyHints(cCritter* /*pcritter*/) const override {
        return {{{VK_UP}, "rise"}, {{VK_LEFT, VK_RIGHT}, "steer"}};
    }
    POP_FIELDS(cListenerLift, cListener)
};

class cGameCargo : public cGame {
public:
    cGameCargo() {
        setBackgroundBitmap(IDB_BIGSKY);
        setWrapflag(cCritter::CLAMP);
        pplayer()->setSprite(new cSpriteIcon(IDB_UFO));
        pplayer()->setRadius(0.6f);
        pplayer()->setAttitudeToMotionLock(FALSE);
        pplayer()->setListener(new cListenerLift);
        dynamic_cast<cCritterArmed*>(pplayer())->setArmed(FALSE); // It starts with a gun.

        _psun = new cCritter(this);
        _psun->setSprite(new cSpriteIcon(IDB_SUN));
        _psun->setSolid(FALSE);
        _psun->moveTo(cVector(0, -3));
    }
    void seedCritters() override { weigh(); }

    void adjustGameParameters() override {
        if (!pplayer()->touch(_psun)) return;
        playSound("Ding");
        pplayer()->addScore(1);
        _psun->randomizePosition();
        weigh();
    }

private:
    /// Sets the saucer's gravity, in units/s², to suit its cargo.
    void weigh() {
        _gravity = 2.5f + 0.2f * score();
        pplayer()->addForce(new cForceGravity(_gravity));
    }

    pop::Ref<cCritter> _psun;
    Real _gravity = 0;
    POP_FIELDS(cGameCargo, cGame, _psun, _gravity)
};

int main(int argc, char** argv) {
    return pop::run<cGameCargo>(argc, argv);
}
