// Students' own listeners, forces and critters. The figures were measured on the original Pop
// Framework.
#include "tests/support/support.h"

POP_TEST(Subclass, aListenersThrustLastsOneTickAndASingleKeyActsOnce) {
    pop::Play<test::Arena> play;
    const cCritter* player = play.game().pilot(new test::CallListener([](cCritter* critter) {
        const cController& keys = *critter->pgame()->pcontroller();
        critter->rotateAttitude(keys.keyonplainsingle(VK_W) ? 0.5f : 0.0f);
        critter->addAcceleration((keys.keyonplain(VK_D) ? 6 : 0) * critter->attitudeTangent());
    }));
    play.script("hold W 5\nhold D 10\nhold W 3\nwait 1\nhold D 10");
    CHECK_NEAR(cVector(0.33474f, 0.23295f), player->position());
    CHECK_NEAR(cVector(1.41788f, 1.3209f), player->velocity());
}

POP_TEST(Subclass, aForceAddsToAStockOne) {
    struct Tether : cForce {
        cVector force(cCritter* critter) override {
            return -2 * critter->mass() * critter->position();
        }
    };
    pop::Play<test::Arena> play;
    cCritter* ball = play.game().ball({3, 0}, {0, 2});
    ball->addForce(new Tether);
    ball->addForce(new cForceDrag(0.2f));
    play.tick(60);
    CHECK_NEAR(cVector(0.78672f, 1.15433f), ball->position());
    CHECK_NEAR(cVector(-0.18951f, -2.33393f), ball->acceleration());
}

POP_TEST(Subclass, collideCanActAtADistance) {
    pop::Play<test::Arena> play;
    auto* magnet = play.game().ball<test::Puppet>({});
    magnet->setCollidePriority(cCollider::CP_PLAYER + 1);
    magnet->onCollide = [&](cCritter* other) {
        if (magnet->distanceTo(other) <= 6) other->addVelocity(0.03f * other->directionTo(magnet));
    };
    const cCritter* drawn = play.game().ball({4, 1}, {0, 1});
    play.tick(40);
    CHECK_NEAR(cVector(3.62748f, 1.5521f), drawn->position());
    CHECK_NEAR(cVector(-1.13581f, 0.61671f), drawn->velocity());
}

POP_TEST(Subclass, updateMayWriteProtectedFields) {
    pop::Play<test::Arena> play;
    auto* walker = play.game().ball<test::Puppet>({10.98f, 2}, {3, 0});
    walker->setWrapflag(cCritter::CLAMP);
    walker->onUpdate = [&] {
        if (!(walker->_outcode & BOX_HIX)) return;
        walker->_position[1] -= 1;
        walker->_velocity = {-4, -3};
        walker->setMaxspeed(2);
    };
    const pop::LogCapture cutSpeedWarning;
    play.tick(30);
    CHECK_NEAR(cVector(10.9933f, 0.62f), walker->position());
}

// A critter that overrides nothing takes the shorter way of pop::QuickTurns.
POP_TEST(Subclass, thatOnlyCallsItsBaseMovesJustAsAPlainCritterDoes) {
    struct Forwarder : cCritter {
        using cCritter::cCritter;
        void feellistener(Real dt) override { cCritter::feellistener(dt); }
        void addvelocityandcheckedges(Real dt) override { cCritter::addvelocityandcheckedges(dt); }
        void update(CPopView* pview, Real dt) override { cCritter::update(pview, dt); }
        void animate(Real dt) override { cCritter::animate(dt); }
    };
    const auto attitudesAfterPlay = []<class Critter>(Real depth, int wrapflag, Critter*) {
        pop::Play<test::Arena> play;
        play.game().setBorder(24, 16, depth);
        std::vector<cCritter*> balls(100);
        for (cCritter*& ball : balls) {
            ball = play.game().ball<Critter>(play.game().border().randomVector());
            ball->setCollideReach(0);
            ball->setWrapflag(wrapflag);
            ball->setMaxspeed(6);
            ball->randomizeVelocity(0, 6);
            if (ball->id() % 7 == 0) ball->addForce(new cForceGravity(3));
        }
        play.tick(200);
        std::vector<cVector> result;
        for (cCritter* ball : balls)
            result.insert(result.end(), {ball->position(), ball->velocity(), ball->normal(),
                                         ball->attitudeTangent(), ball->attitudeBinormal()});
        return result;
    };
    for (const Real depth : {0.0f, 6.0f})
        for (const int wrapflag : {cCritter::BOUNCE, cCritter::WRAP, cCritter::CLAMP})
            CHECK(attitudesAfterPlay(depth, wrapflag, static_cast<cCritter*>(nullptr)) ==
                  attitudesAfterPlay(depth, wrapflag, static_cast<Forwarder*>(nullptr)));
}
