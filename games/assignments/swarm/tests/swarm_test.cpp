#include "keeper.h"

#include <popkit_test.h>

#include <filesystem>

namespace {

/// A large, empty world, with a keeper at its centre.
class cGameSwarmYard : public cGame {
public:
    cGameSwarmYard() {
        setBorder(100, 100);
        setWrapflag(cCritter::CLAMP);
        setPlayer(new cCritterKeeper(this));
    }
    void seedCritters() override {}

    cCritterKeeper& keeper() const { return dynamic_cast<cCritterKeeper&>(*pplayer()); }

    template <class Critter> Critter* addAt(const cVector& place) {
        auto* pcritter = new Critter(this);
        pcritter->moveTo(place);
        processServiceRequests();
        return pcritter;
    }

    template <class Critter> std::vector<cVector> positionsOf() const {
        std::vector<cVector> positions;
        for (const Critter* pcritter : pbiota()->all<Critter>())
            positions.push_back(pcritter->position());
        return positions;
    }

    POP_FIELDS(cGameSwarmYard, cGame)
};

/// A gnat that counts the other gnats that it considers.
class cCritterCountingGnat : public cCritterGnat {
public:
    explicit cCritterCountingGnat(cGame* pownergame = nullptr) : cCritterGnat(pownergame) {}
    cVector pushFrom(const cCritter* pother) const override {
        ++calls;
        return cCritterGnat::pushFrom(pother);
    }

    mutable int calls = 0;
    POP_FIELDS(cCritterCountingGnat, cCritterGnat)
};

/// Saves one play, and opens that save in another.
void copySwarmBySaving(pop::Play<cGameSwarmYard>& from, pop::Play<cGameSwarmYard>& to,
                       const std::string& filename) {
    from.save(filename);
    to.load(filename);
    std::filesystem::remove(filename);
}

/// Plays a square of gnats, fails unless they fly as they should, and gives one tick's work.
int workOfGnatSquare(int side) {
    pop::Play<cGameSwarmYard> play;
    std::vector<cCritterCountingGnat*> gnats;
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < side; ++column)
            gnats.push_back(play.game().addAt<cCritterCountingGnat>(
                cVector(20 + 0.4f * column, 20 + 0.4f * row)));
    play.game().addAt<cCritterOil>(cVector(19.8f, 20)); // Only gnats push, so this must not.
    play.tick();

    int work = 0;
    for (const cCritterCountingGnat* pgnat : gnats) work += pgnat->calls;
    for (const cCritterCountingGnat* pgnat : gnats) {
        cVector expected = cCritterGnat::SPEED * (-pgnat->position()).direction();
        for (const cCritter* pother : gnats)
            if (pother != pgnat) expected += pgnat->pushFrom(pother);
        CPPUNIT_ASSERT_MESSAGE("A gnat's velocity must still be SPEED toward the player, plus the "
                               "pushFrom of each other gnat within ELBOWROOM, and of nothing else. "
                               "A drop of oil lies beside these gnats, and must not push them.",
                               expected.distanceTo(pgnat->velocity()) < 0.01f);
    }
    POP_ASSERT_NEAR(cVector(-2.4f, 0), gnats[0]->pushFrom(gnats[1]), 0.01);
    return work;
}

/// Where the first five gnats of a new game's hive appear, measured from that hive.
std::vector<cVector> firstGnatsOfAHive() {
    pop::Play<cGameSwarmYard> play;
    const cVector hive(30, 30);
    play.game().addAt<cCritterHive>(hive);
    std::vector<cVector> offsets;
    for (int tick = 0; tick < 165; ++tick) {
        play.tick();
        const std::vector<cVector> gnats = play.game().positionsOf<cCritterGnat>();
        if (gnats.size() > offsets.size()) offsets.push_back(gnats.back() - hive);
    }
    return offsets;
}

} // namespace

POP_TEST(Swarm, theBeamLetsGoOfADeadGnat) {
    POP_POINTS(2);
    pop::Play<cGameSwarmYard> play;
    cGameSwarmYard& yard = play.game();
    cCritter* psecond = yard.addAt<cCritterGnat>(cVector(-2.3f, 0));
    cCritter* pfirst = yard.addAt<cCritterGnat>(cVector(2, 0));
    play.tick(2);
    CPPUNIT_ASSERT_MESSAGE("The beam must lock on to the nearest gnat.",
                           yard.keeper().pprey() == pfirst);

    pfirst->die();
    yard.processServiceRequests();
    const cCritter* pprey = yard.keeper().pprey();
    CPPUNIT_ASSERT_MESSAGE("Something else killed the gnat, and pprey() still points to it.",
                           pprey == nullptr || pprey == psecond);
    play.tick(20);
    CPPUNIT_ASSERT_EQUAL_MESSAGE("The beam must go on to kill the next gnat, for 1 point.", 1,
                                 yard.score());
}

POP_TEST(Swarm, aFlashMayHitNothing) {
    pop::Play<cGameSwarmYard> play;
    cGameSwarmYard& yard = play.game();
    yard.addAt<cCritterGnat>(cVector(3, 1));
    yard.addAt<cCritterGnat>(cVector(3, -1));
    yard.keeper().flash();
    yard.processServiceRequests();
    CPPUNIT_ASSERT_MESSAGE("A flash must kill the gnats near it, and leave one drop of oil.",
                           yard.positionsOf<cCritterGnat>().empty() &&
                               yard.positionsOf<cCritterOil>().size() == 1);
    POP_ASSERT_NEAR(cVector(3, 0), yard.positionsOf<cCritterOil>().front(), 0.01);

    yard.pbiota()->purgeNonPlayerCritters();
    play.script("wait 5s");
    yard.keeper().flash();
    yard.processServiceRequests();
    CPPUNIT_ASSERT_MESSAGE("A flash that kills nothing must leave no oil.",
                           yard.positionsOf<cCritterOil>().empty());
    CPPUNIT_ASSERT_MESSAGE("A flash that kills nothing must still use up the charge.",
                           yard.keeper().charge() < 0.1f);
}

POP_TEST(Swarm, oilDriesUp) {
    pop::Play<cGameSwarmYard> play;
    const pop::Ref<cCritter> poil = play.game().addAt<cCritterOil>(cVector(9, 0));
    play.script("wait 7.5s");
    CPPUNIT_ASSERT_MESSAGE("The oil must still be there after 7.5 seconds.", poil);
    CPPUNIT_ASSERT_MESSAGE("The oil must still shrink as it ages.", poil->radius() < 0.3f);
    play.script("wait 1s");
    CPPUNIT_ASSERT_MESSAGE("The oil must be gone after 8.5 seconds.", !poil);
}

POP_TEST(Swarm, aSaveKeepsTheReach) {
    pop::Play<cGameSwarmYard> play;
    play.game().addAt<cCritterOil>(cVector(0.3f, 0));
    play.tick(3);
    POP_ASSERT_NEAR(2.9, play.game().keeper().reach(), 0.001);
    pop::Play<cGameSwarmYard> loaded;
    copySwarmBySaving(play, loaded, "swarm-reach.sav");
    POP_ASSERT_NEAR(2.9, loaded.game().keeper().reach(), 0.001);
}

POP_TEST(Swarm, everyGameHatchesAlike) {
    const std::vector<cVector> first = firstGnatsOfAHive();
    CPPUNIT_ASSERT_MESSAGE("A young hive must hatch a gnat every HATCHTIME.", first.size() == 5);
    for (std::size_t index = 1; index < first.size(); ++index)
        POP_ASSERT_NEAR(cVector(first[index - 1]).turn(cCritterHive::TURN), first[index], 0.01);
    POP_ASSERT_NEAR(1, first[0].magnitude(), 0.01);
    CPPUNIT_ASSERT_MESSAGE("A second game, with the same seed, hatched its gnats in other places.",
                           firstGnatsOfAHive() == first);
}

POP_TEST(Swarm, workGrowsInProportion) {
    POP_POINTS(2);
    const int few = workOfGnatSquare(15);
    const int many = workOfGnatSquare(30);
    CPPUNIT_ASSERT_MESSAGE("A gnat must still call pushFrom for the gnats near it.", few > 0);
    CPPUNIT_ASSERT_MESSAGE("In one tick, 225 gnats called pushFrom " + std::to_string(few) +
                               " times, and 900 called it " + std::to_string(many) +
                               " times. Four times the gnats may do at most 8 times the work.",
                           many <= 8 * few);
}

POP_TEST(Swarm, aSaveKeepsThePrey) {
    POP_HIDDEN();
    pop::Play<cGameSwarmYard> play;
    const int preyId = play.game().addAt<cCritterGnat>(cVector(2.3f, 0))->id();
    play.tick(2);
    play.game().addAt<cCritterGnat>(cVector(-1.5f, 0));
    pop::Play<cGameSwarmYard> loaded;
    copySwarmBySaving(play, loaded, "swarm-prey.sav");
    loaded.tick();
    const cCritter* pprey = loaded.game().keeper().pprey();
    CPPUNIT_ASSERT(pprey && pprey->id() == preyId);
}

POP_TEST(Swarm, aSavedHiveGoesOnAlike) {
    POP_HIDDEN();
    pop::Play<cGameSwarmYard> play;
    play.game().addAt<cCritterHive>(cVector(30, 30));
    play.tick(100);
    pop::Play<cGameSwarmYard> loaded;
    copySwarmBySaving(play, loaded, "swarm-hive.sav");
    play.tick(60);
    const std::vector<cVector> gnats = play.game().positionsOf<cCritterGnat>();
    loaded.tick(60);
    CPPUNIT_ASSERT(gnats.size() == 5);
    CPPUNIT_ASSERT(loaded.game().positionsOf<cCritterGnat>() == gnats);
}
