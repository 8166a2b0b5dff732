#include "courier.h"

#include <popkit_test.h>

namespace {

/// Two islands, with a quay on each. The courier starts at the P of assets/strait.txt.
struct CourierStrait {
    CourierStrait() {
        pmap = new pop::TileMap("strait.txt", &play.game());
        pcourier = new cCritter(&play.game());
        pcourier->setRadius(0.38f);
        pcourier->setBounciness(0);
        play.game().setPlayer(pcourier);
        pcourier->moveTo(pmap->place("P"));
        ppilot = new cCourierController(pmap);
        OkCore::setActiveAvatar(new OkAvatar(pcourier, ppilot));
        play.tick();
    }

    /// Quay 0 is on the west island, and quay 1 is on the east one.
    cVector quay(int index) const { return pmap->places("q").at(index); }

    /// Adds a small ferry, which stays where it is until it is given a waypoint.
    pop::Mover* addFerry(const cVector& center) {
        auto* pferry = new pop::Mover(cRealBox(center, 0.6f, 0.6f), &play.game());
        play.tick();
        return pferry;
    }

    /// The courier's mean velocity while these keys are held for a quarter of a second.
    cVector velocityWith(const std::vector<int>& keys) {
        pcourier->moveTo(pmap->place("P"));
        for (const int key : keys) play.down(key);
        play.tick(15);
        for (const int key : keys) play.up(key);
        return 4 * (pcourier->position() - pmap->place("P"));
    }

    void expectStill(const std::string& message) {
        play.tick(2);
        const cVector before = pcourier->position();
        for (int tick = 0; tick < 30; ++tick) {
            play.tick();
            const bool walksRight =
                pcourier->velocity().distanceTo(cVector(cCourierController::WALKSPEED, 0)) < 0.01f;
            CPPUNIT_ASSERT_MESSAGE(
                message + (walksRight
                               ? " It walks toward +x, which is the direction() of a zero vector."
                               : ""),
                pcourier->distanceTo(before) < 0.01f);
        }
    }

    void expectAtCenterOf(const pop::Mover* pferry) const {
        CPPUNIT_ASSERT_MESSAGE("The courier must sit at the ferry's centre. A rider stays where it "
                               "was when addRider was called, so move it there first.",
                               pcourier->distanceTo(pferry->position()) <= 0.1f);
    }

    /// Sends the courier to a point, and fails unless it gets to that tile's centre in good time.
    void expectTrip(const cVector& to) {
        const std::vector<cVector> path = pmap->findPath(pcourier->position(), to);
        Real length = pcourier->distanceTo(path.front());
        for (std::size_t index = 1; index < path.size(); ++index)
            length += path[index].distanceTo(path[index - 1]);
        ppilot->startAutopilot(pcourier->position(), to);
        play.tick();
        CPPUNIT_ASSERT_MESSAGE("isOnAutopilot must be true on the way.", ppilot->isOnAutopilot());
        for (int tick = 0; tick < 60 * (length / cCourierController::WALKSPEED + 1); ++tick) {
            const cVector before = pcourier->position();
            play.tick();
            CPPUNIT_ASSERT_MESSAGE("The autopilot must not go faster than WALKSPEED.",
                                   60 * pcourier->distanceTo(before) <
                                       1.1f * cCourierController::WALKSPEED);
        }
        CPPUNIT_ASSERT_MESSAGE(
            "The autopilot has run out of time. If it trembles at a point of the path, it is "
            "stepping over that point: count a point as reached when it is less than a step away.",
            !ppilot->isOnAutopilot() || pcourier->distanceTo(path.back()) <= 0.2f);
        POP_ASSERT_NEAR(path.back(), pcourier->position(), 0.2);
        CPPUNIT_ASSERT_MESSAGE("isOnAutopilot must be false at the end.", !ppilot->isOnAutopilot());
        expectStill("The courier must stand still at the end of the path.");
    }

    pop::Play<pop::EmptyGame> play;
    pop::TileMap* pmap = nullptr;
    cCritter* pcourier = nullptr;
    cCourierController* ppilot = nullptr;
};

} // namespace

POP_TEST(Courier, walksAtASteadySpeed) {
    CourierStrait strait;
    POP_ASSERT_NEAR(cVector(0, 4), strait.velocityWith({VK_W}), 0.05);
    POP_ASSERT_NEAR(cVector(-4, 0), strait.velocityWith({VK_A}), 0.05);
    POP_ASSERT_NEAR(cVector(0, -4), strait.velocityWith({VK_S}), 0.05);
    POP_ASSERT_NEAR(cVector(4, 0), strait.velocityWith({VK_D}), 0.05);
    strait.expectStill("The courier must stand still when no key is held.");
}

POP_TEST(Courier, isNoFasterDiagonally) {
    CourierStrait strait;
    POP_ASSERT_NEAR(cVector(2.83f, 2.83f), strait.velocityWith({VK_W, VK_D}), 0.05);
    POP_ASSERT_NEAR(cVector(-2.83f, -2.83f), strait.velocityWith({VK_S, VK_A}), 0.05);
    POP_ASSERT_NEAR(cVector(0, 0), strait.velocityWith({VK_W, VK_S}), 0.05);
    POP_ASSERT_NEAR(cVector(0, 4), strait.velocityWith({VK_W, VK_A, VK_D}), 0.05);
}

POP_TEST(Courier, boardsTheNearestFerry) {
    POP_POINTS(2);
    CourierStrait strait;
    const cVector quay = strait.quay(0);
    strait.addFerry(quay + cVector(1.2f, 0.9f));
    pop::Mover* pnearest = strait.addFerry(quay + cVector(1.1f, 0));
    strait.addFerry(quay + cVector(1.2f, -0.9f));
    strait.pcourier->moveTo(quay - cVector(0.6f, 0));
    strait.play.script("tap Space");
    CPPUNIT_ASSERT_MESSAGE("A ferry whose centre is 1.7 away is out of reach.",
                           !strait.pcourier->pcarrier());

    strait.pcourier->moveTo(quay);
    strait.play.script("hold Space 6");
    CPPUNIT_ASSERT_MESSAGE("One press of Space, however long, must board the nearest of 3 ferries.",
                           strait.pcourier->pcarrier() == pnearest);
    CPPUNIT_ASSERT_MESSAGE("The courier must be seated.",
                           strait.pcourier->riding() == pop::Riding::seated);
    strait.expectAtCenterOf(pnearest);
    pnearest->addWaypoint(quay + cVector(5, 0));
    strait.play.script("hold W 60");
    POP_ASSERT_NEAR(pnearest->position(), strait.pcourier->position(), 0.1);
}

POP_TEST(Courier, getsOffAtAQuay) {
    CourierStrait strait;
    pop::Mover* pferry = strait.addFerry(strait.quay(0) + cVector(1.1f, 0));
    strait.pcourier->moveTo(strait.quay(0));
    strait.play.script("tap Space");
    CPPUNIT_ASSERT_MESSAGE("Space must board the ferry first.", strait.pcourier->pcarrier());
    strait.expectAtCenterOf(pferry);
    pferry->addWaypoint(strait.quay(1) - cVector(1.1f, 0));
    while (pferry->position().distanceTo(strait.quay(1)) > 1.45f) strait.play.tick();

    strait.play.script("tap Space");
    CPPUNIT_ASSERT_MESSAGE("Space must get off when a quay is within reach.",
                           !strait.pcourier->pcarrier());
    POP_ASSERT_NEAR(strait.quay(1), strait.pcourier->position(), 0.15);
    strait.expectStill("The courier must not keep the ferry's velocity.");
}

POP_TEST(Courier, staysAboardAtSea) {
    POP_HIDDEN();
    CourierStrait strait;
    pop::Mover* pferry = strait.addFerry(strait.quay(0) + cVector(1.1f, 0));
    strait.pcourier->moveTo(strait.quay(0));
    strait.play.script("tap Space");
    pferry->addWaypoint(strait.quay(0) + cVector(1.8f, 0));
    strait.play.script("wait 1s\ntap Space\nwait 10");
    CPPUNIT_ASSERT(strait.pcourier->pcarrier() == pferry);
    POP_ASSERT_NEAR(pferry->position(), strait.pcourier->position(), 0.1);
}

POP_TEST(Courier, autopilotFollowsThePath) {
    POP_POINTS(2);
    CourierStrait strait;
    strait.expectTrip(strait.pmap->place("G") + cVector(0.3f, -0.3f));
    // A second click, in the middle of a trip, replaces the first.
    strait.ppilot->startAutopilot(strait.pcourier->position(), strait.quay(0));
    strait.play.tick(40);
    strait.expectTrip(strait.pmap->place("P"));
}

POP_TEST(Courier, thePlayerTakesOver) {
    for (const std::string key : {"W", "A", "S", "D", "Space"}) {
        CourierStrait strait;
        strait.ppilot->startAutopilot(strait.pcourier->position(), strait.pmap->place("G"));
        strait.play.tick(10);
        CPPUNIT_ASSERT_MESSAGE("The autopilot must start first.", strait.ppilot->isOnAutopilot());
        strait.play.script("tap " + key);
        CPPUNIT_ASSERT_MESSAGE(key + " must turn the autopilot off.",
                               !strait.ppilot->isOnAutopilot());
        strait.expectStill("The autopilot must stay off once " + key + " is let go.");
    }
}

POP_TEST(Courier, autopilotStopsWithNoPath) {
    POP_HIDDEN();
    CourierStrait strait;
    strait.ppilot->startAutopilot(strait.pcourier->position(), strait.pmap->place("G"));
    strait.play.tick(10);
    CPPUNIT_ASSERT(strait.ppilot->isOnAutopilot());
    strait.ppilot->startAutopilot(strait.pcourier->position(), strait.pmap->place("X"));
    strait.expectStill("The courier must stop when there is no path.");
    CPPUNIT_ASSERT(!strait.ppilot->isOnAutopilot());
}
