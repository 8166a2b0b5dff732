// What a beginner gets wrong. Each either works, or gets a sentence with the class and the fix.
#include "framework/graphics/internal/drawlist.h"
#include "tests/support/support.h"

#include <climits>

using test::Arena;

namespace {

struct Absentminded : cCritter {
    DECLARE_SERIAL(Absentminded)
    using cCritter::cCritter;
    void feellistener(Real /*dt*/) override {}
    void update(CPopView* /*pview*/, Real /*dt*/) override {}
    void animate(Real /*dt*/) override {}
    void Serialize(CArchive& /*ar*/) override {}
};
IMPLEMENT_SERIAL(Absentminded, cCritter, 0)

struct Pusher : cSprite {
    void imagedraw(cGraphics* pgraphics, int /*drawflags*/) override {
        pgraphics->pushMatrix();
        pgraphics->translate({5, 5});
    }
};

struct Popper : cCritter {
    using cCritter::cCritter;
    void draw(cGraphics* pgraphics, int /*drawflags*/) override { pgraphics->popMatrix(); }
};

struct Rabbit : cCritter {
    explicit Rabbit(cGame* pgame) : cCritter(pgame) { setCollideReach(0); }
    int collidesWith(cCritter* /*pother*/) override { return cCollider::DONTCOLLIDE; }
    void update(CPopView* pview, Real dt) override {
        cCritter::update(pview, dt);
        for (int young = 0; young < 8; ++young) new Rabbit(pgame());
    }
};

} // namespace

POP_TEST(Beginner, aNullPointerIsRefusedByTheCallThatGetsIt) {
    pop::Play<Arena> play;
    cGame& game = play.game();
    cCritter& critter = *game.pplayer();
    CHECK_FAILS(critter.setListener(nullptr), "cCritter::setListener needs a cListener");
    CHECK_FAILS(critter.setSprite(nullptr), "cCritter::setSprite needs a cSprite");
    CHECK_FAILS(critter.addForce(nullptr), "cCritter::addForce needs a cForce");
    CHECK_FAILS(critter.addRider(nullptr), "cCritter::addRider needs a cCritter");
    CHECK_FAILS(critter.distanceTo(critter.ptarget()), "cCritter::distanceTo needs a cCritter");
    CHECK_FAILS(critter.collide(nullptr), "cCritter::collide needs a cCritter");
    CHECK_FAILS(critter.psprite()->setColorStyle(nullptr), "setColorStyle needs a cColorStyle");
    CHECK_FAILS(game.add(nullptr), "cGame::add needs a cCritter");
    CHECK_FAILS(game.setPlayer(nullptr), "cGame::setPlayer needs a cCritter");
    CHECK_FAILS(OkCore::addCamera(nullptr), "OkCore::addCamera needs a OkCamera");
    play.tick();
    CHECK_EQUAL(&critter, game.pplayer());
}

POP_TEST(Beginner, deletingWhatNewDidNotMakeIsIgnored) {
    pop::Play<Arena> play;
    const pop::LogCapture log;
    cCritter local(&play.game());
    play.tick();
    delete play.game().pbiota()->GetAt(1);
    delete play.game().pbiota();
    delete play.game().pcontroller();
    delete play.game().pcollider();
    play.script("hold Space 9");
    CHECK_EQUAL(&local, play.game().pbiota()->GetAt(1));
    CHECK_EQUAL(4, log.lines().size());
    CHECK_CONTAINS(log.text(), "A cController that was not made with new was given to delete");
}

POP_TEST(Beginner, aForgottenBaseCallIsNamedOnlyIfSomethingIsLost) {
    pop::Play<Arena> play;
    const pop::LogCapture log;
    play.game().ball<Absentminded>({5, 5});
    play.tick(310);
    CHECK_EQUAL("", log.text());

    auto* critter = play.game().ball<Absentminded>({}, {0, 1});
    critter->addForce(new cForceGravity);
    critter->setListener(new cListenerArrow);
    critter->setVelocity({0, 1});
    play.tick(310);
    CHECK_EQUAL(3, log.lines().size());
    CHECK_CONTAINS(log.text(), "Absentminded::feellistener never reaches cCritter::feellistener");
    CHECK_CONTAINS(log.text(),
                   "Absentminded::update never reaches cCritter::update, so its forces");
    CHECK_CONTAINS(log.text(), "Absentminded::animate never reaches cCritter::animate");

    pop::Play<pop::EmptyGame> savable;
    new Absentminded(&savable.game());
    CHECK_FAILS(savable.save(test::Scratch().path("s")),
                "Absentminded::Serialize never reaches cCritter::Serialize");
}

POP_TEST(Beginner, unbalancedMatricesNameTheirClassAndMoveNothingElse) {
    pop::Play<Arena> play;
    const pop::LogCapture log;
    play.view().setUseBackground(CPopView::NO_BACKGROUND);
    play.game().ball({})->setSprite(new Pusher);
    CHECK_NEAR(play.game().pplayer()->position(),
               play.view().OnDraw().world.shapes.front().model.lastColumn());
    CHECK_CONTAINS(log.text(), "Pusher calls pushMatrix more often than popMatrix");
    play.game().ball<Popper>({});
    CHECK_FAILS(play.view().OnDraw(), "Popper calls popMatrix more often than pushMatrix");
}

POP_TEST(Beginner, sizesAndMassesOfZeroOrLessStillPlay) {
    for (const Real bad : {0.0f, -2.0f}) {
        pop::Play<Arena> play;
        const pop::LogCapture log;
        play.game().ball({})->setRadius(bad);
        play.game().ball({0.1f, 0})->setDensity(bad);
        play.game().ball({0.2f, 0})->setMaxspeed(bad);
        play.game().ball({0.3f, 0})->setMoveBox(cRealBox(bad, bad));
        new cCritterWall({}, {}, bad, bad, &play.game());
        cBiota& biota = *play.game().pbiota();
        for (int index = 0; index < biota.GetSize(); ++index)
            biota[index]->addForce(new cForceGravity);
        play.tick(30);
        CHECK(biota[1]->radius() == 0 && biota[1]->position().y() < -1 && biota[2]->mass() > 0);
        CHECK_EQUAL("", log.text());
    }
}

POP_TEST(Beginner, hugeNumbersStopAtTheLimitOrAreRefused) {
    pop::Play<Arena> play;
    cCritter& critter = *play.game().pplayer();
    for (int round = 0; round < 2; ++round) {
        critter.addScore(INT_MAX);
        critter.addHealth(INT_MAX);
    }
    critter.damage(INT_MIN);
    CHECK(critter.score() == INT_MAX && critter.health() == INT_MAX);
    CHECK_FAILS(critter.setRadius(NAN), "cCritterPlayer was given the radius nan");
    CHECK_FAILS(play.game().setBorder(INFINITY, 1), "Arena gave setBorder a NaN or a huge number");
    CHECK_FAILS(play.game().setSeedcount(INT_MAX), "Arena called setSeedcount(2147483647)");
    play.game().setSeedcount(INT_MIN);
    CHECK_EQUAL(0, play.game().seedcount());
    CHECK_FAILS(cPolygon().setStarPolygon(INT_MAX, 1), "A cPolygon cannot have");
}

POP_TEST(Beginner, spawningWithoutEndIsStoppedAndTheClassNamed) {
    pop::Play<Arena> play;
    new Rabbit(&play.game());
    CHECK_FAILS(play.tick(20), "most of them of class Rabbit, and this is runaway spawning");
}

POP_TEST(Beginner, aHeapOfCrittersIsStoppedAndTheClassNamed) {
    pop::Play<Arena> play;
    for (int count = 0; count < 5000; ++count) new cCritter(&play.game());
    CHECK_FAILS(play.tick(2),
                "most of them of class cCritter, and too many of them are on top of each other");
}

POP_TEST(Beginner, aCritterThatKeepsDoublingIsNamedEarlyAndSteadySpawningIsNot) {
    struct Cell : cCritter {
        explicit Cell(cGame* game) : cCritter(game) {
            setRadius(0.01f);
            randomizePosition();
        }
        void update(CPopView* view, Real dt) override {
            cCritter::update(view, dt);
            if (++ticks % 10 == 0) new Cell(pgame());
        }
        // With this, each is offered every other, which is what makes a few thousand too slow.
        BOOL collide(cCritter* other) override { return cCritter::collide(other); }
        int ticks = 0;
    };
    const pop::LogCapture log;
    pop::Play<Arena> steady;
    steady.game().pilot(new test::CallListener([](cCritter* self) {
        for (int count = 0; count < 8; ++count) (new cCritter(self->pgame()))->randomizePosition();
    }));
    steady.tick(150);
    CHECK_EQUAL("", log.text());

    pop::Play<Arena> play;
    new Cell(&play.game());
    play.tick(95);
    CHECK_CONTAINS(
        log.text(),
        "of class Cell, and this is runaway spawning: their number doubles every 10 tick");
    CHECK(log.text().find("setCollideReach") == std::string::npos);
    CHECK_FAILS(play.tick(35), "runaway spawning");
}

POP_TEST(Beginner, aCrowdThatWaversRoundAPowerOfTwoIsNotRunawaySpawning) {
    const pop::LogCapture log;
    pop::Play<Arena> play;
    const auto addOne = [&] {
        auto* critter = new cCritter(&play.game());
        critter->setRadius(0.01f);
        critter->randomizePosition();
        return critter;
    };
    for (int count = 0; count < 510; ++count) addOne();
    for (int round = 0; round < 10; ++round) {
        cCritter* extra = addOne();
        play.tick(2);
        CHECK_EQUAL(512, play.game().pbiota()->GetSize());
        delete extra;
        play.tick(2);
    }
    CHECK_EQUAL("", log.text());
}

POP_TEST(Beginner, aNanThatIsGivenToASetterIsNamedAndChangesNothing) {
    pop::Play<Arena> play;
    cCritter& critter = *play.game().pplayer();
    const std::uint64_t hash = play.hash();
    CHECK_FAILS(critter.setMaxspeed(NAN), "cCritterPlayer was given the maxspeed nan");
    for (const auto setter :
         {&cCritter::setDensity, &cCritter::setAge, &cCritter::setTempMaxspeed,
          &cCritter::setBounciness, &cCritter::setListenerAcceleration,
          &cCritter::setCollidePriority, &cCritter::setFixedLifetime, &cCritter::setPrismDz,
          &cCritter::setMutationStrength, &cCritter::setMinTwitchThresholdSpeed})
        CHECK_FAILS((critter.*setter)(NAN), "nan. Look for a division by zero.");
    CHECK_EQUAL(hash, play.hash());
    critter.setMaxspeed(INFINITY);
    CHECK_EQUAL(INFINITY, critter.maxspeed());
}

POP_TEST(Beginner, aForceThatIsAddedInEveryTickIsPointedOut) {
    pop::Play<Arena> play;
    const pop::LogCapture log;
    play.game().pilot(new test::CallListener([](cCritter* self) {
        for (int count = 0; count < 100; ++count) self->addForce(new cForceGravity);
    }));
    play.tick(12);
    CHECK_EQUAL(1, log.lines().size());
    CHECK_CONTAINS(log.text(), "cCritterPlayer has been given 1000 forces");
}

POP_TEST(Beginner, aPlayersListenerOnAViewerMovesTheViewer) {
    pop::Play<Arena> play;
    play.view().pviewpointcritter()->setListener(new cListenerArrow);
    play.script("hold Right 60");
    CHECK(play.view().pviewpointcritter()->position().x() > 1);
}

POP_TEST(Beginner, aCamerasEyeCannotBeTakenOrDeleted) {
    pop::Play<Arena> play;
    const pop::LogCapture log;
    auto* camera = new OkCamera("watch");
    OkCore::addCamera(camera);
    CHECK_FAILS(play.game().add(camera->pviewer()), "CameraEye has an owner already");
    CHECK_FAILS(play.game().setPlayer(camera->pviewer()), "CameraEye has an owner already");
    delete camera->pviewer();
    CHECK_CONTAINS(log.text(), "CameraEye that was not made with new");
    camera->setPosition(1, 2, 3);
    play.tick();
    CHECK_NEAR(cVector(1, 2, 3), camera->pviewer()->position());
}
