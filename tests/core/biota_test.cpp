#include "tests/support/support.h"

using test::Arena;

POP_TEST(Biota, aNewCritterJoinsAtTheNextPass) {
    pop::Play<Arena> play;
    cBiota& biota = *play.game().pbiota();
    const auto* critter = new cCritter(&play.game());
    CHECK(critter->pgame() == &play.game());
    CHECK_EQUAL(cBiota::NOINDEX, biota._index(critter));
    CHECK(biota.processServiceRequests());
    CHECK(biota.GetAt(1) == critter && !biota.GetAt(cBiota::NOINDEX));
    CHECK_FAILS(biota.GetAt(2), "Index 2 is outside");
}

POP_TEST(Biota, aPurgeSparesThePlayerAndAddsThosePending) {
    pop::Play<Arena> play;
    cBiota& biota = *play.game().pbiota();
    play.game().ball({});
    play.game().add(new cCritterWall, TRUE);
    const auto* pending = new cCritter(&play.game());
    biota.purgeNonPlayerNonWallCritters();
    CHECK(biota.GetSize() == 3 && biota[2] == pending);
    biota.purgeCritters();
    CHECK_EQUAL(1, biota.GetSize());
    CHECK_EQUAL(1, play.game().health());
}

POP_TEST(Biota, countsAndPicksByClass) {
    pop::Play<Arena> play;
    cBiota& biota = *play.game().pbiota();
    cCritter* center = play.game().ball({});
    const cCritter* nearby = play.game().ball({0.8f, 0});
    const cCritter* armed = play.game().ball<cCritterArmed>({5, 0});
    CHECK_EQUAL(2, biota.count(RUNTIME_CLASS(cCritterArmed)));
    CHECK_EQUAL(1, biota.count(RUNTIME_CLASS(cCritterArmed), FALSE));
    CHECK(biota.pickClosestCritter(center) == nearby);
    CHECK(biota.pickClosestCritter(center, RUNTIME_CLASS(cCritterArmed)) == armed);
    CHECK(!biota.pickClosestCritter(center, RUNTIME_CLASS(cCritterBullet)));
    CHECK(biota.pickLowestIndexTouched({0.45f, 0}) == center);
    CHECK(biota.pickClosestTouched(cVector(0.45f, 0)) == nearby);
    CHECK(biota.pickTopTouched(cLine({9, 0}, {-1, 0})) == armed);
    CHECK_EQUAL(1, biota.touchArray(center).GetSize());
}

POP_TEST(Biota, servesReplicateSpawnZapAndMoveToFront) {
    pop::Play<Arena> play;
    cBiota& biota = *play.game().pbiota();
    cCritter* plain = play.game().ball({-5, 0}, {0, 1});
    cCritter* model = play.game().ball({5, 0});
    model->setValue(9);
    model->spawn();
    model->replicate();
    model->makeServiceRequest("move_to_front");
    model->zap();
    play.game().pplayer()->replicate();
    biota.processServiceRequests();
    CHECK(biota.GetSize() == 4 && biota[1] == model && biota[3]->value() == 9);
    CHECK(plain->value() == 9 && plain->position() == cVector(-5, 0) && plain->speed() == 1);
    CHECK(model->speed() >= cCritter::MINSPEED);
    CHECK_FAILS(model->makeServiceRequest("explode"), "cCritter made the request \"explode\"");
}

POP_TEST(Biota, manyMovesToTheFrontGiveTheOrderThatOneByOneWould) {
    pop::Play<Arena> play;
    cBiota& biota = *play.game().pbiota();
    std::vector<cCritter*> order(40);
    for (cCritter*& pcritter : order) pcritter = play.game().ball({});
    cRandomizer dice(2);
    for (int round = 0; round < 20; ++round) {
        for (int request = 0; request < 15; ++request) {
            const auto chosen = order.begin() + dice.random(0, std::ssize(order) - 1);
            if (request == round) {
                (*chosen)->die();
                order.erase(chosen);
            } else {
                (*chosen)->makeServiceRequest("move_to_front");
                std::rotate(order.begin(), chosen, chosen + 1);
            }
        }
        biota.processServiceRequests();
        CHECK(biota.GetSize() == std::ssize(order) + 1 && biota[0] == play.game().pplayer());
        for (int index = 1; index < biota.GetSize(); ++index)
            CHECK_EQUAL(order[index - 1], biota[index]);
    }
}

POP_TEST(Biota, theFocusIsHeldStill) {
    pop::Play<Arena> play;
    cCritter* critter = play.game().ball({}, {1, 0});
    play.game().setFocus(critter);
    play.tick(5);
    CHECK(critter->position().isZero() && critter->age() == 0);
    critter->die();
    play.tick();
    CHECK(!play.game().pFocus());
}

POP_TEST(Biota, aSteadyTickAllocatesNothing) {
    CHECK_CONTAINS(test::Scratch().shell("\"$BUILD/bin/steadytick\" --no-evidence").out,
                   "1 passed, 0 failed");
}
