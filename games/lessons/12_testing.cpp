// Lesson 12. A test plays a game with no window, and checks what happened. This file has no main:
// Popkit::test gives it one, which runs the tests.
#include <popkit_test.h>

/// Runs right. Space jumps, but only from the floor.
class cListenerRunner : public cListener {
public:
    void listen(Real /*dt*/, cCritter* pcritter) override {
        const bool onFloor =
            pcritter->position().y() < pcritter->moveBox().loy() + pcritter->radius() + 0.01f;
        const bool jumps = onFloor && pcritter->pgame()->pcontroller()->keyonplainsingle(VK_SPACE);
        pcritter->setVelocity(cVector(2, jumps ? 8 : pcritter->velocity().y()));
    }
};

class cGameRunner : public pop::EmptyGame {
public:
    cGameRunner() {
        pplayer()->setListener(new cListenerRunner);
        pplayer()->addForce(new cForceGravity(16));
        pplayer()->setMaxspeed(20);
        pplayer()->setWrapflag(cCritter::CLAMP);
        pplayer()->moveTo(cVector(-6, -4.4f));
    }
};

POP_TEST(Runner, coversTwoUnitsInASecond) {
    pop::Play<cGameRunner> play;
    play.tick(60);
    POP_ASSERT_NEAR(cVector(-4, -4.4f), play.game().pplayer()->position(), 0.001);
}

POP_TEST(Runner, jumpsTwoUnitsHigh) {
    pop::Play<cGameRunner> play;
    play.script("tap Space\nwait 28");
    POP_ASSERT_NEAR(-2.4, play.game().pplayer()->position().y(), 0.1);
}

POP_TEST(Runner, cannotJumpInTheAir) {
    pop::Play<cGameRunner> play;
    play.script("tap Space\nwait 40\ntap Space");
    CPPUNIT_ASSERT(play.game().pplayer()->velocity().y() < 0);
}

POP_TEST(Runner, survivesRandomKeys) {
    pop::checkListener<cListenerRunner>();
}
