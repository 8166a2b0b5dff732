// Pinball, Breakout, and the textbook's duel round a star.
#include "tests/games/bots.h"

namespace {

/// A wall that swings about its first end while a key is held.
class cCritterFlipper : public cCritterWall {
public:
    cCritterFlipper(cGame* pownergame, Real side)
        : cCritterWall({}, {1, 0}, 0.3f, pownergame), _side(side) {}
    void update(CPopView* pactiveview, Real dt) override {
        cCritterWall::update(pactiveview, dt);
        const bool held = pgame()->pcontroller()->keyon(_side < 0 ? VK_LEFT : VK_RIGHT);
        const Real before =
            std::exchange(_angle, std::clamp(_angle + (held ? 9 : -9) * dt, -0.4f, 0.4f));
        _rising = _angle > before;
        const cVector hinge(2.7f * _side, -5.05f);
        setEndsThicknessHeight(hinge, hinge + cVector(-2.2f * _side, 0).turn(-_side * _angle),
                               0.3f);
    }
    BOOL collide(cCritter* pother) override {
        if (!cCritterWall::collide(pother)) return FALSE;
        if (_rising) pother->setVelocity(cVector(-3 * _side, 15));
        return TRUE;
    }

private:
    Real _side;
    Real _angle = -0.4f;
    bool _rising = false;
};

class cCritterBumper : public cCritter {
public:
    cCritterBumper(cGame* pownergame, const cVector& position) : cCritter(pownergame) {
        setRadius(1);
        setFixedflag(TRUE);
        setCollidePriority(cCollider::CP_CRITTER + 1);
        moveTo(position);
    }
    BOOL collide(cCritter* pother) override {
        if (!cCritter::collide(pother)) return FALSE;
        pother->addVelocity(3 * directionTo(pother));
        pplayer()->addScore(10);
        return TRUE;
    }
};

class cGamePinball : public cGame {
public:
    cGamePinball() {
        setBorder(9, 14);
        setWrapflag(cCritter::BOUNCE);
        setPlayer(new cCritter, FALSE);
        for (const Real side : {-1.0f, 1.0f}) {
            new cCritterWall({4.4f * side, -3.6f}, {2.6f * side, -4.9f}, 0.3f, this);
            new cCritterFlipper(this, side);
            new cCritterBumper(this, {1.8f * side, 2});
        }
        new cCritterBumper(this, {0, 4.5f});
        ball.setMoveBox(_border);
        ball.setRadius(0.25f);
        ball.setMaxspeed(25);
        ball.setBounciness(0.3f);
        ball.addForce(new cForceGravity(9));
        ball.moveTo({-3.8f, -2});
    }
    void seedCritters() override {}
    void adjustGameParameters() override { _gameover = ball.position().y() < -6.6f; }

    cCritter ball{this};
};

class cCritterBrick : public cCritterWall {
public:
    cCritterBrick(cGame* pownergame, const cVector& center)
        : cCritterWall(cRealBox(center, 4, 0.1f, 1), pownergame) {
        setValue(5);
        setCollidePriority(cCollider::CP_BULLET - 1); // so that a bullet is the caller
    }
};

class cGameDuel : public pop::EmptyGame {
public:
    cGameDuel() {
        star.setFixedflag(TRUE);
        for (cCritter* pship : std::array<cCritter*, 2>{pplayer(), &rival}) {
            const bool first = pship == pplayer();
            pship->reset();
            pship->moveTo(cVector(first ? 4 : -4, 3));
            pship->setListener(new cListenerSpaceship);
            pship->setControls(first ? pop::Controls::arrows() : pop::Controls::wasd());
            pship->addForce(new cForceObjectGravity(&star, 20));
        }
    }

    cCritter star{this};
    cCritterPlayer rival{this};
};

} // namespace

POP_TEST(Exercise, aPinballRollsDownAFlipperAndDrains) {
    pop::Play<cGamePinball> play;
    bots::playOut(play, [] {});
    CHECK(std::abs(play.game().ball.position().x()) < 2 && play.game().score() == 0);
}

POP_TEST(Exercise, aFlipperSendsThePinballIntoTheBumpers) {
    pop::Play<cGamePinball> play;
    for (int tick = 0; tick < 600 && play.game().ball.position().x() < -1.8f; ++tick) play.tick();
    play.script("hold Left 90");
    CHECK(play.game().score() >= 10 && !play.game().gameover());
}

POP_TEST(Exercise, bricksAreWallsThatCanBeShot) {
    pop::Play<test::Arena> play;
    cCritter* gun = play.game().pilot(new cListener, {1.5f, -5});
    gun->setAttitudeTangent(cVector::YAXIS);
    const pop::Ref<cCritter> inLine = new cCritterBrick(&play.game(), {0, 2});
    const pop::Ref<cCritter> behind = new cCritterBrick(&play.game(), {0, 2.6f});
    const pop::Ref<cCritter> beside = new cCritterBrick(&play.game(), {4, 0});
    play.script("wait 10\ntap Space\nwait 90");
    CHECK(!inLine && behind && beside && play.game().score() == 5);
}

POP_TEST(Exercise, twoPlayersDuelRoundAStar) {
    pop::Play<cGameDuel> play;
    play.script("wait 20\nhold Left+F 20\nwait 50");
    CHECK(play.game().rival.attitudeTangent() == cVector::XAXIS &&
          play.game().pplayer()->attitudeTangent().y() > 0.9f);
    CHECK(play.game().health() < 10 && play.game().rival.health() == 10);
    CHECK(play.game().rival.distanceTo(cVector()) < 4.9f);
}
