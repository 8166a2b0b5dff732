// Each test puts one sentry at the S of a small map, such as assets/sentry_room.txt.
#include "sentrylistener.h"

#include <cstdio>
#include <popkit_test.h>

namespace {

/// A sentry, its map, and a player that hangs wherever it is put and touches nothing.
class SentryTrial : public pop::Play<pop::EmptyGame> {
public:
    explicit SentryTrial(const std::string& mapName) {
        auto* pmap = new pop::TileMap("sentry_" + mapName + ".txt", &game());
        auto* psentry = new cCritter(&game());
        psentry->setBox(cListenerSentry::WIDTH, cListenerSentry::HEIGHT);
        psentry->setMaxspeed(20);
        psentry->addForce(new cForceGravity);
        psentry->setListener(new cListenerSentry(pmap));
        psentry->moveTo(pmap->place("S"));
        _id = psentry->id();
        auto* pplayer = new cCritter(&game());
        pplayer->setRadius(0.05f);
        pplayer->setSolid(FALSE);
        pplayer->setFixedflag(TRUE);
        game().setPlayer(pplayer);
        hidePlayer();
    }

    cVector place() { return sentry().position(); }
    int facing() { return mind().facing(); }
    bool isChasing() { return mind().isChasing(); }

    /// Puts the player at this offset from the sentry, and allows three ticks for it to be seen.
    void showPlayer(const cVector& offset) {
        game().pplayer()->moveTo(place() + offset);
        tick(3);
    }

    /// Buries the player in the bottom right corner of the map, where it cannot be seen.
    void hidePlayer() {
        const cRealBox& border = game().border();
        game().pplayer()->moveTo(cVector(border.hix() - 0.3f, border.loy() + 0.3f));
    }

    /// Measures the sentry's velocity along x, over a sixth of a second.
    Real velocityAcross() {
        const Real before = place().x();
        tick(10);
        return 6 * (place().x() - before);
    }

    /// Fails unless the sentry goes to and fro, on a floor that reaches from `left` to `right`.
    void expectPacing(Real left, Real right) {
        const Real height = place().y();
        int turns = 0;
        int way = facing();
        for (int count = 0; count < 900; ++count) {
            const Real before = place().x();
            tick();
            const Real x = place().x();
            const std::string where = ", at x = " + std::to_string(x) + ".";
            CPPUNIT_ASSERT_MESSAGE("The sentry left its floor" + where,
                                   x > left && x < right && std::abs(place().y() - height) < 0.1f);
            CPPUNIT_ASSERT_MESSAGE("The sentry walked against its facing()" + where,
                                   facing() != way || (x - before) * way > -0.001f);
            if (facing() == way) continue;
            CPPUNIT_ASSERT_MESSAGE("The sentry turned too far from the end ahead of it" + where,
                                   std::abs(x - (way > 0 ? right : left)) <= 1.05f);
            way = facing();
            ++turns;
        }
        CPPUNIT_ASSERT_MESSAGE("The sentry must pace to and fro, but in 15 seconds it made " +
                                   std::to_string(turns) + " turns.",
                               turns >= 3);
    }

    /// Fails unless a chasing sentry runs up to the end of its floor, and waits there.
    void expectWaitingAt(Real end, int way) {
        const Real height = place().y();
        tick(60);
        for (int count = 0; count < 40; ++count) {
            tick();
            const Real gap = (end - place().x()) * way;
            CPPUNIT_ASSERT_MESSAGE("The sentry ran off its floor.",
                                   gap > 0 && std::abs(place().y() - height) < 0.1f);
            CPPUNIT_ASSERT_MESSAGE("The sentry must wait at the end of its floor.", gap <= 1.05f);
            CPPUNIT_ASSERT_EQUAL_MESSAGE("facing(), while it waits", way, facing());
            CPPUNIT_ASSERT_MESSAGE("It is still chasing while it waits.", isChasing());
        }
    }

    /// Lets it pace until it faces left, and then for some more ticks.
    void turnLeft(int ticks) {
        for (int count = 0; count < 1200 && facing() > 0; ++count) tick();
        CPPUNIT_ASSERT_EQUAL_MESSAGE("facing(), after the end of its floor", -1, facing());
        tick(ticks);
    }

private:
    cCritter& sentry() { return *game().pbiota()->findById(_id); }
    cListenerSentry& mind() { return dynamic_cast<cListenerSentry&>(*sentry().plistener()); }

    int _id = 0;
};

/// Whether a sentry that is walking right gives chase to a player at this offset from it.
bool sentrySees(const std::string& mapName, const cVector& offset) {
    SentryTrial trial(mapName);
    trial.tick(15);
    CPPUNIT_ASSERT_MESSAGE("It must not chase a player that it has not seen.", !trial.isChasing());
    trial.showPlayer(offset);
    return trial.isChasing();
}

} // namespace

POP_TEST(Sentry, walksAndTurnsAtWalls) {
    SentryTrial trial("room");
    trial.tick(15);
    POP_ASSERT_NEAR(cListenerSentry::WALKSPEED, trial.velocityAcross(), 0.1);
    trial.expectPacing(-4, 4);
}

POP_TEST(Sentry, turnsBeforeDrops) {
    POP_POINTS(2);
    SentryTrial trial("ledge");
    trial.tick(15);
    trial.expectPacing(-2, 2);
}

POP_TEST(Sentry, fallsAndPacesAnyFloor) {
    POP_HIDDEN();
    SentryTrial shelf("shelf");
    for (int count = 0; count < 45; ++count) {
        shelf.tick();
        CPPUNIT_ASSERT_EQUAL_MESSAGE("facing(), while it falls", 1, shelf.facing());
    }
    POP_ASSERT_NEAR(-0.5f + cListenerSentry::HEIGHT / 2, shelf.place().y(), 0.05);
    shelf.expectPacing(-3, 3);

    SentryTrial step("step");
    step.tick(15);
    step.expectPacing(-2, 3);
}

POP_TEST(Sentry, seesOnlyAheadAndInRange) {
    CPPUNIT_ASSERT_MESSAGE("It must see a player 4.8 ahead.", sentrySees("hall", {4.8f, 0}));
    CPPUNIT_ASSERT_MESSAGE("It must see one 4 ahead and 1.5 up.", sentrySees("hall", {4, 1.5f}));
    CPPUNIT_ASSERT_MESSAGE("It must not see one 5.4 ahead.", !sentrySees("hall", {5.4f, 0}));
    CPPUNIT_ASSERT_MESSAGE("It must not see one 2 behind.", !sentrySees("hall", {-2, 0}));
    CPPUNIT_ASSERT_MESSAGE("It must not see one 3 ahead and 2 up.", !sentrySees("hall", {3, 2}));
    SentryTrial trial("hall");
    trial.turnLeft(150);
    trial.showPlayer(cVector(2, 0));
    CPPUNIT_ASSERT_MESSAGE("Facing left, it must not see one on its right.", !trial.isChasing());
    trial.showPlayer(cVector(-3, 0));
    CPPUNIT_ASSERT_MESSAGE("Facing left, it must see one on its left.", trial.isChasing());
}

POP_TEST(Sentry, cannotSeeThroughWalls) {
    CPPUNIT_ASSERT_MESSAGE("It must see a player on its own side of the crate.",
                           sentrySees("crate", {1.5f, 0}));
    CPPUNIT_ASSERT_MESSAGE("It must not see one behind the crate.", !sentrySees("crate", {4, 0}));
    CPPUNIT_ASSERT_MESSAGE("It must see one above the crate.", sentrySees("crate", {4, 1.6f}));
}

POP_TEST(Sentry, chasesFasterAndFollowsThePlayer) {
    SentryTrial trial("hall");
    trial.tick(15);
    trial.showPlayer(cVector(4.5f, 0));
    POP_ASSERT_NEAR(cListenerSentry::CHASESPEED, trial.velocityAcross(), 0.2);
    trial.showPlayer(cVector(-7, 3));
    CPPUNIT_ASSERT_EQUAL_MESSAGE("facing(), once the player has jumped over it", -1,
                                 trial.facing());
    POP_ASSERT_NEAR(-cListenerSentry::CHASESPEED, trial.velocityAcross(), 0.2);
}

POP_TEST(Sentry, waitsAtTheEndOfItsFloor) {
    POP_HIDDEN();
    SentryTrial ledge("ledge");
    ledge.tick(15);
    ledge.showPlayer(cVector(4, 0));
    ledge.expectWaitingAt(2, 1);
    ledge.showPlayer(cVector(-6, 0));
    ledge.expectWaitingAt(-2, -1);

    SentryTrial crate("crate");
    crate.tick(15);
    crate.showPlayer(cVector(4, 1.6f));
    crate.expectWaitingAt(-1, 1);
}

POP_TEST(Sentry, givesUpAfterLosingSight) {
    SentryTrial trial("hall");
    trial.tick(15);
    for (int count = 0; count < 30; ++count) trial.showPlayer(cVector(4, 0));
    CPPUNIT_ASSERT_MESSAGE("It must chase a player that it can see.", trial.isChasing());
    trial.hidePlayer();
    for (int count = 0; count < 114; ++count) {
        trial.tick();
        CPPUNIT_ASSERT_MESSAGE("It gave up only " + std::to_string(count) +
                                   " ticks after it last saw the player.",
                               trial.isChasing());
    }
    trial.tick(12);
    CPPUNIT_ASSERT_MESSAGE("It must give up once its PATIENCE has run out.", !trial.isChasing());
    POP_ASSERT_NEAR(cListenerSentry::WALKSPEED, trial.velocityAcross(), 0.1);
    trial.showPlayer(cVector(2, 0));
    CPPUNIT_ASSERT_MESSAGE("It must chase again when it sees the player again.", trial.isChasing());
}

POP_TEST(Sentry, goesOnAlikeAfterASave) {
    POP_HIDDEN();
    for (const bool chasing : {false, true}) {
        SentryTrial trial("hall");
        trial.turnLeft(300);
        if (chasing) trial.showPlayer(cVector(-3, 0));
        CPPUNIT_ASSERT_EQUAL(chasing, trial.isChasing());
        trial.hidePlayer();
        trial.tick(30);
        trial.save("sentry_test.save");
        trial.tick(100);
        const std::uint64_t hash = trial.hash();
        trial.load("sentry_test.save");
        std::remove("sentry_test.save");
        trial.tick(100);
        CPPUNIT_ASSERT(trial.hash() == hash);
    }
}
