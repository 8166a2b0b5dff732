#include "tests/support/town.h"

using namespace test;
using pop::Riding;

POP_TEST(RiderSums, placeAsTheSheetSays) {
    const pop::MoverPose placed =
        pop::placeRider({{1, 2, 3}, 90, 10, 45}, {2000, 900, -500, 3600 + 1200, -50});
    CHECK_NEAR(cVector(1, 1.5f, 1), placed.position);
    CHECK(placed.yaw == -150 && placed.pitch == 5);
    CHECK(pop::wrappedTenths(-1800) == 1800 && pop::wrappedTenths(INT32_MIN) == -848);
    CHECK_EQUAL(1, pop::attachRider({{0, 0.0009f, 0}}, {{0, 0.0016f, 0}}).yDelta);
    CHECK_NEAR(0, pop::poseBetween({{}, 350}, {{}, 10}, 0.5f).yaw);
    CHECK_NEAR(cVector(2, 0), pop::poseBetween({}, {{2, 0}}, 7).position);
}

POP_TEST(Riders, attachingThenPlacingReturnsThePoseWithinRounding) {
    inBothFrames([](TownPlay&, Town& town) {
        cRandomizer dice(4);
        cCritter* mover = town.body({});
        cCritter* rider = town.body({});
        pop::RiderOffset offset;
        const pop::Subscription heard = town.events().subscribe(
            pop::RIDER_ADD, [&](const pop::RiderEvent& event) { offset = event.offset; });
        for (int round = 0; round < 500; ++round) {
            for (cCritter* critter : {mover, rider}) {
                critter->randomizePosition(cRealBox(20, 20, 20));
                const Real heading = dice.randomReal(-9, 9);
                critter->setAttitude(
                    critter->upFrame().attitudeFor(heading, dice.randomReal(-1.2f, 1.2f)));
            }
            const cMatrix before = rider->attitude();
            mover->addRider(rider);
            rider->moveTo({});
            mover->addRider(rider, Riding::seated, offset);
            mover->removeRider(rider);
            const Real tenth = pop::radians(0.1f);
            POP_ASSERT_NEAR(before.lastColumn(), rider->position(),
                            0.001 + tenth * offset.dist / 1000);
            POP_ASSERT_NEAR(before.column(0), rider->attitudeTangent(), tenth);
        }
    });
}

POP_TEST(Riders, neitherDriftNorLagInTenThousandTicks) {
    inBothFrames([](TownPlay& play, Town& town) {
        town.pplayer()->moveTo(town.at(0, -150, 0));
        cCritter* early = town.body(town.at(0, 2.5f, 1));
        cCritter* carrier = town.body({});
        cCritter* standing = town.body(town.at(2, 0.7f, -1));
        standing->addForce(new cForceGravity(25, -town.up()));
        carrier->setSpin(1.3f, cVector::ZAXIS);
        carrier->addRider(standing, Riding::standing);
        standing->addRider(early, Riding::seated);
        for (int tick = 0; tick < 10'000; ++tick) {
            const Real sense = tick / 30 % 2 == 0 ? 6 : -6;
            carrier->setVelocity(tick < 5000 ? town.at(sense, 0.05f, 0) : town.at(0, sense, 0));
            play.tick();
            POP_ASSERT_NEAR(cVector(-1, 2, 0.7f),
                            carrier->globalToLocalPosition(standing->position()), 1e-4);
            POP_ASSERT_NEAR(cVector(1, 0, 2.5f), carrier->globalToLocalPosition(early->position()),
                            1e-4);
            POP_ASSERT_NEAR(carrier->attitudeTangent(), standing->attitudeTangent(), 1e-4);
        }
    });
}

POP_TEST(Riders, aStandingOneWalksAndJumpsAndASeatedOneDoesNot) {
    inBothFrames([](TownPlay& play, Town& town) {
        town.walker();
        cCritter& player = *town.pplayer();
        player.addForce(new cForceGravity(20, -town.up()));
        cCritter* carrier = town.body(town.at(0, -0.2f, 0));
        carrier->setVelocity(town.at(3, 0, 0));
        carrier->addRider(&player, Riding::standing);
        play.script("hold W 30\nwait 1");
        CHECK_NEAR(town.at(0, 0.2f, 3), player.position() - carrier->position());
        CHECK(carrier->velocity() == town.at(3, 0, 0));
        player.setVelocity(town.at(0, 10, 0));
        play.tick(30);
        POP_ASSERT_NEAR(town.at(0, 2.6f, 3), player.position() - carrier->position(), 0.05);
        play.tick(40);
        carrier->addRider(&player, Riding::seated);
        play.script("hold W+A 30");
        CHECK_NEAR(town.at(0, 0.2f, 3), player.position() - carrier->position());
        CHECK_NEAR(town.at(0, 0, 1), player.attitudeTangent());
    });
}

POP_TEST(Riders, goRoundTheWorldWithTheirCarrierAndAreNeverDrawnBetween) {
    pop::Play<Arena> play;
    cCritter* carrier = play.game().ball({10, 0}, {6, 0});
    cCritter* rider = play.game().ball({11.5f, 1});
    carrier->addRider(rider, Riding::standing);
    for (int tick = 0; tick < 300; ++tick) {
        play.tick();
        CHECK_NEAR(cVector(1.5f, 1), rider->position() - carrier->position());
        CHECK(rider->attitudeBetweenTicks(0.5f).lastColumn().distanceTo(rider->position()) < 0.06f);
    }
}

POP_TEST(Riders, whenEitherDiesTheOtherIsFreeAndTheGameIsTold) {
    TownPlay play;
    Town& town = play.game();
    std::vector<int> freed;
    const pop::Subscription heard = town.events().subscribe(
        pop::RIDER_DELETE, [&](const pop::RiderEvent& event) { freed.push_back(event.rider); });
    cCritter* bottom = town.body({9, 0});
    cCritter* middle = town.body({9, 1});
    cCritter* top = town.body({9, 5});
    const int middleId = middle->id();
    bottom->addRider(middle);
    middle->addRider(top);
    CHECK_FAILS(top->addRider(bottom), "riding on itself");
    CHECK_FAILS(top->addRider(nullptr), "addRider");
    delete middle;
    CHECK(bottom->riders().empty() && !top->pcarrier());
    top->setVelocity({0, 6});
    play.tick(10);
    CHECK_NEAR(cVector(9, 6), top->position());
    CHECK((freed == std::vector{middleId, top->id()}));
}

POP_TEST(Riders, aCarriersDeathFreesEachRiderAndTellsOfEachOnce) {
    TownPlay play;
    Town& town = play.game();
    cCritter* ship = town.body({});
    std::vector<int> aboard;
    for (int seat = 1; seat <= 3; ++seat) {
        cCritter* rider = town.body(cVector(2 * seat, 0));
        ship->addRider(rider);
        aboard.push_back(rider->id());
    }
    std::vector<int> freed;
    const pop::Subscription heard =
        town.events().subscribe(pop::RIDER_DELETE, [&](const pop::RiderEvent& event) {
            freed.push_back(event.rider);
            town.pplayer()->addRider(town.pbiota()->findById(aboard.back()));
        });
    ship->die();
    play.tick(2);
    CHECK(freed == aboard);
    CHECK_EQUAL(1, town.pplayer()->riders().size());
}
