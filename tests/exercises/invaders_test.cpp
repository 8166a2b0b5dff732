// The textbook's exercise 3.10: Space Invaders, with 10.1 and 10.2: a zoom, and a second level.
#include "tests/games/bots.h"

namespace {

class cCritterInvader : public cCritter {
    DECLARE_SERIAL(cCritterInvader)
public:
    explicit cCritterInvader(cGame* pownergame = nullptr, Real fallspeed = 1)
        : cCritter(pownergame) {
        setSprite(new cSpriteIcon(IDB_UFO));
        setValue(10);
        setWrapflag(CLAMP);
        setMaxspeed(fallspeed);
        randomizePosition(cRealBox(cVector(_movebox.lox(), _movebox.midy()), _movebox.hicorner()));
        addForce(new cForceGravity());
    }
    void update(CPopView* pactiveview, Real dt) override {
        cCritter::update(pactiveview, dt);
        if (!(_outcode & BOX_LOY)) return;
        pplayer()->damage(1);
        delete_me();
    }
};
IMPLEMENT_SERIAL(cCritterInvader, cCritter, 0)

class cGameInvaders : public cGame {
public:
    cGameInvaders() {
        _seedcount = COUNTSMALL;
        pplayer()->reset();
        pplayer()->setListener(new cListenerArrow);
        pplayer()->setMaxspeed(9);
        pplayer()->setWrapflag(cCritter::CLAMP);
        pplayer()->setMoveBox(
            cRealBox(_border.locorner(), cVector(_border.hix(), _border.loy() + 0.8f)));
        pplayer()->setAttitudeTangent(cVector::YAXIS);
    }
    void seedCritters() override {
        for (int count = 0; count < _seedcount; ++count)
            new cCritterInvader(this, 0.5f + 0.1f * waves);
        ++waves;
    }
    void adjustGameParameters() override {
        if (health() == 0) _gameover = TRUE;
        if (_pbiota->count(RUNTIME_CLASS(cCritterInvader)) == 0) seedCritters();
        if (_level > 1 || score() <= 100) return;
        _level = 2;
        setBackgroundBitmap(IDB_BIGSKY);
    }
    void initializeViewpoint(cCritterViewer* pviewer) override {
        cGame::initializeViewpoint(pviewer);
        pviewer->zoom(1.25f);
    }

    int waves = 0;
};

} // namespace

POP_TEST(Exercise, spaceInvadersThatLandCostHealth) {
    pop::Play<cGameInvaders> play;
    play.script("hold Up 30");
    CHECK_NEAR(-4.4, play.game().pplayer()->position().y());
    CHECK(!bots::playOut(play, [] {}));
    CHECK(play.game().score() == 0 && play.game().waves >= 3);
}

POP_TEST(Exercise, spaceInvadersThatAreShotScoreAndBringASecondLevel) {
    pop::Play<cGameInvaders> play;
    play.down(VK_SPACE);
    while (play.game().score() <= 110 && !play.game().gameover()) {
        if (const cCritter* invader = bots::nearest(play.game(), RUNTIME_CLASS(cCritterInvader))) {
            const Real ahead = invader->position().x() - play.game().pplayer()->position().x();
            bots::holdIf(play, VK_RIGHT, ahead > 0.2f);
            bots::holdIf(play, VK_LEFT, ahead < -0.2f);
        }
        play.tick();
    }
    CHECK_EQUAL(10, play.game().health());
    CHECK_EQUAL(IDB_BIGSKY, play.game().pskybox()->pside(LOZ)->resourceID());
}

POP_TEST(Exercise, aGameStartsZoomedIn) {
    pop::Play<cGameInvaders> play;
    CHECK_NEAR(14.4 / 1.25, play.view().pviewpointcritter()->orthoViewRect().xsize());
}
