// Mistakes in a student's own classes that the compiler accepts. Each gets a sentence.
#include "framework/base/internal/sanitizer.h"
#include "tests/support/coin.h"

using test::Arena;

namespace {

struct Pickup : cCritter {
    using cCritter::cCritter;
    BOOL collide(cCritter* pother) override {
        if (pother == pplayer() && touch(pother)) die();
        return FALSE;
    }
};

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverloaded-virtual"
struct Lazy : cCritter {
    using cCritter::cCritter;
    void update(Real dt) { _age += dt; } // NOLINT
    POP_FIELDS(Lazy, cCritter)
};
struct Constant : cForceDrag {
    DECLARE_SERIAL(Constant)
    cVector force(cCritter* pcritter) const { return pcritter->velocity() * _intensity; } // NOLINT
};
IMPLEMENT_SERIAL(Constant, cForceDrag, 0)
struct Deaf : cListener {
    static void listen(cCritter* pcritter) { pcritter->addScore(1); } // NOLINT
};
#pragma GCC diagnostic pop

struct Feeble : cForce {
    static cVector Force(cCritter* /*pcritter*/) { return {1, 0}; } // NOLINT
};

struct Orphan : cCritterCoin {
    POP_FIELDS(Orphan, cCritter)
};

struct Restless : cCritter {
    using cCritter::cCritter;
    std::function<void()> onDraw;
    void draw(cGraphics* /*pgraphics*/, int /*drawflags*/) override { onDraw(); }
};

struct Enemy : cCritter {
    using cCritter::cCritter;
};

struct Drifter : cCritter {
    using cCritter::cCritter;
    void update(CPopView* /*pview*/, Real /*dt*/) override {}
};

/// A ball falls for two seconds, in a side view, onto a platform that it should board.
Real heightAfterFallingOntoAMover(bool setsUp) {
    pop::Play<Arena> play;
    if (setsUp) play.game().setUp(cVector::YAXIS);
    (new pop::Mover(cRealBox(4, 0.4f), &play.game()))->setBoardOnContact(true);
    cCritter* ball = play.game().ball({0, 2});
    ball->setWrapflag(cCritter::CLAMP);
    ball->addForce(new cForceGravity);
    play.tick(120);
    return ball->position().y();
}

} // namespace

POP_TEST(Subclassing, aPickupThatThePlayerOutranksIsNamed) {
    pop::Play<Arena> play;
    const pop::LogCapture log;
    const cVector beside = play.game().pplayer()->position() + cVector(0.2f, 0);
    play.game().ball<Pickup>(beside)->setCollidePriority(cCollider::CP_PLAYER + 1);
    play.tick();
    CHECK_EQUAL("", log.text());
    play.game().ball<Pickup>(beside);
    play.tick();
    CHECK_CONTAINS(log.text(), "Pickup::collide was not called, since its priority is too low. "
                               "Override onTouch instead");
}

POP_TEST(Subclassing, anOverrideWithTheWrongParametersIsNamed) {
    pop::Play<Arena> play;
    const pop::LogCapture log;
    cCritter* lazy = play.game().ball<Lazy>({});
    lazy->addForce(new Constant);
    lazy->addForce(new Feeble);
    lazy->setListener(new Deaf);
    play.tick(2);
    CHECK_EQUAL(4, log.lines().size());
    CHECK_CONTAINS(log.text(), "Lazy::update(Real) overrides nothing, so Popkit never calls it. "
                               "Declare it as update(CPopView*, Real), followed by `override`.");
    CHECK_CONTAINS(log.text(), "Constant::force(cCritter*) const overrides nothing");
    CHECK_CONTAINS(log.text(), "Feeble does not override force, so it does nothing");
    CHECK_CONTAINS(log.text(), "Deaf does not override listen, so it does nothing. Declare it as "
                               "`void listen(Real dt, cCritter* pcritter) override`.");
}

POP_TEST(Subclassing, aListThatSkipsItsBaseIsNamed) {
    pop::Play<Arena> play;
    const pop::LogCapture log;
    play.game().add(new Orphan);
    play.tick(2);
    CHECK_CONTAINS(log.text(), "as in POP_FIELDS(Orphan, cCritterCoin)");
}

POP_TEST(Subclassing, aSaveThatNeedsAMissingConstructorIsWarnedOfAsItIsMade) {
    struct Needy : cCritter {
        explicit Needy(cGame* pgame) : cCritter(pgame) {}
        POP_FIELDS(Needy, cCritter)
    };
    pop::Play<pop::EmptyGame> play;
    const pop::LogCapture log;
    new Needy(&play.game());
    play.save(test::Scratch().path("s"));
    CHECK_CONTAINS(log.text(), "Needy has no constructor that can be called with no arguments");
}

POP_TEST(Subclassing, changingTheGameWhileDrawingIsNamed) {
    for (const bool makes : {false, true}) {
        pop::Play<Arena> play;
        const pop::LogCapture log;
        auto* restless = play.game().ball<Restless>({});
        restless->onDraw = [] { cCritter().moveTo({1, 1}); };
        play.view().OnDraw();
        CHECK_EQUAL("", log.text());
        restless->onDraw = [&] {
            if (makes) new cCritter(&play.game());
            restless->moveTo({1, 0});
        };
        play.view().OnDraw();
        CHECK_CONTAINS(log.text(), makes
                                       ? "Restless::draw makes a new critter while drawing"
                                       : "Restless::draw calls moveTo on Restless 3 while drawing");
        CHECK_CONTAINS(log.text(), "Move that to an update");
    }
}

POP_TEST(Subclassing, aCritterThatNeverJoinsIsNamed) {
    pop::Play<Arena> play;
    const pop::LogCapture log;
    const Enemy local;
    play.game().add(new Enemy);
    play.script("hold Space 30");
    CHECK_EQUAL("", log.text());
    const auto stray = std::make_unique<Enemy>();
    play.tick();
    CHECK_CONTAINS(log.text(), "A new Enemy never joined the game");
    CHECK_CONTAINS(log.text(), "add(new Enemy)");
}

POP_TEST(Subclassing, aRawPointerToADeadCritterIsNamedAndLeadsToNoNewcomer) {
    pop::Play<Arena> play;
    const pop::LogCapture log;
    Enemy* stale = play.game().ball<Enemy>({2, 3});
    const pop::Ref<cCritter> ref(stale);
    stale->die();
    play.tick();
    for (int count = 0; count < 50; ++count) {
        const Enemy* newcomer = new Enemy(&play.game());
        CHECK(newcomer != stale && !ref);
        delete newcomer;
    }
    if (pop::runsUnderSanitizer()) return; // which would end the test with its own report
    play.game().pilot(new test::CallListener([&](cCritter* self) {
        self->setTarget(stale);
        CHECK(stale->position() == cVector(2, 3) && stale->health() == 0 && !self->ptarget());
        stale->damage(1);
    }));
    play.tick(2);
    CHECK_EQUAL(1, log.lines().size());
    CHECK_CONTAINS(log.text(), "Enemy 3 has died, and test::CallListener::listen still uses a raw "
                               "pointer to it. Declare the pointer as pop::Ref<Enemy>");
}

POP_TEST(Subclassing, aRadiusThatASpriteReplacesIsNamed) {
    pop::Play<Arena> play;
    const pop::LogCapture log;
    cCritter* mended = play.game().ball({});
    mended->setSprite(new cPolygon(3));
    mended->setRadius(2);
    play.tick();
    mended->setSprite(new cPolygon(4));
    play.tick();
    CHECK_EQUAL("", log.text());
    play.game().ball<Enemy>({5, 5})->setSprite(new cPolygon(3));
    play.tick();
    CHECK_CONTAINS(log.text(), "Enemy was given a radius and then a sprite");
    CHECK_CONTAINS(log.text(), "Call setRadius after setSprite.");
}

POP_TEST(Subclassing, aBoardingMoverInASideViewAsksForSetUpWhichMendsIt) {
    const pop::LogCapture log;
    POP_ASSERT_NEAR(0.7, heightAfterFallingOntoAMover(true), 0.05);
    CHECK_EQUAL("", log.text());
    CHECK(heightAfterFallingOntoAMover(false) < -1);
    CHECK_CONTAINS(log.text(), "cCritter will fall through the pop::Mover");
    CHECK_CONTAINS(log.text(), "call setUp(cVector::YAXIS)");
}

POP_TEST(Subclassing, aBaseCallCanBeLeftOutOnPurpose) {
    const auto warnings = [] {
        pop::Play<Arena> play;
        const pop::LogCapture log;
        play.game().ball<Drifter>({})->addForce(new cForceGravity);
        play.tick(310);
        return log.text();
    };
    CHECK_CONTAINS(warnings(), R"(If you mean it, call pop::onPurpose("Drifter::update").)");
    pop::onPurpose("Drifter::update");
    CHECK_EQUAL("", warnings());
}
